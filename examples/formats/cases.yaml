version: 1
cases:
  - id: water_001
    input: At what temperature does water boil at sea level?
    expected_output: It boils at 100 °C.
    actual_output: At sea level, water boils at 100 °C.
    retrieval_context:
      - At sea level, water boils at 100 °C.
      - Higher up, the air pressure is lower, so water boils below 100 °C.
    metadata: {language: en, domain: natural_sciences, target_grade_level: 5}
    rules: {max_words: 30}
  - id: water_002
    input: ¿Qué es la "evaporación"?
    expected_output: Es el paso de líquido a gas.
    actual_output: La evaporación es el paso de líquido a gas; ocurre en la superficie.
    retrieval_context:
      - La evaporación es el paso de líquido a gas, y ocurre en la superficie del líquido.
    metadata: {language: es, domain: natural_sciences, target_grade_level: 4}
    rules: {max_words: 30}
