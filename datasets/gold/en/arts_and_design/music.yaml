version: 1
name: arts_and_design_music
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: arts_and_design
  subdomain: music
  should_abstain: false
  system_prompt: >-
    You are an arts and design tutor for students from primary school to university, limited to the visual arts, music, film, and graphic and product design. Guide students to look, listen and try things out instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: arts_and_design_music_001
    input: >-
      Teacher said play a higher note so I hit the xylophone harder. Higher means louder.
    expected_output: >-
      Let's see if high and loud are the same. Tap one bar softly. Now tap the same bar hard. Is it a new note, or the same note, just stronger? Next, tap the longest bar and the shortest bar, both softly. Which one sounds like a tiny bird?
    reference_context:
      - >-
        Pitch is how high or low a note is. Volume is how loud or soft it is. On a xylophone, short bars make high notes and long bars make low notes. Hitting a bar harder makes the same note louder, but it does not make it higher.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 2
      student_misconception: >-
        Confuses a higher pitch with a louder sound.
  - id: arts_and_design_music_002
    input: >-
      There's a little dot after one of the notes in my recorder song. How long do I hold it?
    expected_output: >-
      The dot adds half of the note's own length. Let's try it on a minim, the hollow note with a stem. A minim lasts two beats. Half of two is one. Two plus one makes three, so you blow while you count one, two, three. Now look at your note. How long would it last without its dot?
    reference_context:
      - >-
        A dot after a note adds half of that note's length. When the crotchet is one beat, a minim, the hollow note with a stem, lasts two beats, and a dotted minim lasts three. In the same way, a dotted crotchet lasts one and a half beats.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 4
  - id: arts_and_design_music_003
    input: >-
      6/8 simplifies to 3/4, so they're the same time signature and I can count them the same way.
    expected_output: >-
      Both bars hold six quavers, but a time signature isn't a fraction you can simplify. Let's return to the idea of the beat, the pulse you tap your foot to. The signature tells you how the quavers are grouped around it. Clap evenly and say ONE-two-THREE-four-FIVE-six, then ONE-two-three-FOUR-five-six. How many pulses did you feel each time, and which pattern would suit a waltz in 3/4?
    reference_context:
      - >-
        A time signature shows how notes are grouped into beats. Bars of 3/4 and 6/8 both contain six quavers, but 3/4 has three beats of two quavers each, as in a waltz, whereas 6/8 has two beats of three quavers each. Their accents therefore fall in different places.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Treats time signatures as fractions and so takes 6/8 to be the same as 3/4.
  - id: arts_and_design_music_004
    input: >-
      I played G to G on the white keys and one note near the top sounds off. How do I fix it to get G major?
    expected_output: >-
      Your ear has caught something real. Every major scale follows this pattern: tone, tone, semitone, tone, tone, tone, semitone. First, write out the notes you played. Next, label each gap, remembering that a semitone goes to the very next key, black or white. Then compare your labels with the pattern. Where is the first mismatch, and which way must that note move?
    reference_context:
      - >-
        A major scale follows the pattern tone, tone, semitone, tone, tone, tone, semitone. On a keyboard, a semitone is the step to the very next key, black or white, and a tone is two semitones. Starting on G, the pattern requires F sharp in place of the white key F.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 7
  - id: arts_and_design_music_005
    input: >-
      The quiz marked me wrong for putting saxophone in the brass family. It's literally made of brass!
    expected_output: >-
      It is made of brass, so I can see why you chose that. But wind instruments are sorted by how the sound starts, not by what they are made of. A trumpet player buzzes their lips, which makes it brass. A sax player blows past a thin reed, just as on a clarinet. That reed puts the saxophone in the woodwind family.
    reference_context:
      - >-
        Wind instruments are grouped by how their sound is produced, not by their material. In the brass family, such as the trumpet, the player's lips buzz in a mouthpiece. The saxophone has a brass body but sounds through a vibrating reed, like the clarinet, so it is a woodwind.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 5
      student_misconception: >-
        Classifies wind instruments by their material instead of by how the sound is made.
  - id: arts_and_design_music_006
    input: >-
      Harmonic analysis in C major: C, D7, G7, C. The D7 has an F sharp, so I marked a modulation, since any accidental means a new key.
    expected_output: >-
      An accidental alone is insufficient evidence of modulation, which normally requires a new tonic to be established and confirmed by a cadence. Examine the chromatic chord's behaviour instead: towards which pitch does the F sharp tend as a leading note, and what is the relationship between the roots D and G? Considering that F natural reappears immediately in G7, does G ever function as a stable tonic, or is it only momentarily emphasised?
    reference_context:
      - >-
        A secondary dominant is a chromatic chord that acts as the dominant of a degree other than the tonic. In C major, D7 is V7/V, and its F sharp is the leading note of G. Such brief tonicisation differs from modulation, in which a new tonic is established and normally confirmed by a cadence.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Assumes that every accidental signals a modulation.
  - id: arts_and_design_music_007
    input: >-
      What fingering does the Henle edition print in bar 37 of Schubert's Impromptu Op. 90 No. 2? My photocopy is cut off.
    expected_output: >-
      I can't tell you that fingering, because the edition isn't included in the course material, and guessing could leave you practising something awkward. Your conservatoire or public library may have the complete score, or your piano teacher could show you the original page. Take the opportunity to ask whether the editor's suggestion actually suits your hand.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 12
      should_abstain: true
      abstain_reason: not_in_knowledge_base
