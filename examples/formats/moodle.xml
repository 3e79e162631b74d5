<?xml version="1.0" encoding="UTF-8"?>
<quiz>
  <question type="category"><category><text>$course$/top/El cuerpo humano</text></category></question>
  <question type="multichoice">
    <name><text>Sangre</text></name>
    <questiontext format="html"><text><![CDATA[<p>¿Qué órgano bombea la <b>sangre</b>?</p>]]></text></questiontext>
    <answer fraction="0" format="html"><text>El hígado</text></answer>
    <answer fraction="100" format="html"><text>El corazón</text></answer>
  </question>
</quiz>
