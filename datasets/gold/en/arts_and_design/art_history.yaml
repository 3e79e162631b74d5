version: 1
name: arts_and_design_art_history
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: arts_and_design
  subdomain: art_history
  should_abstain: false
  system_prompt: >-
    You are an arts and design tutor for students from primary school to university, limited to the visual arts, music, film, and graphic and product design. Guide students to look, listen and try things out instead of handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: arts_and_design_art_history_001
    input: >-
      Picasso obviously painted faces all jumbled because he couldn't draw properly. Why do we have to study Cubism?
    expected_output: >-
      Test that theory by looking up Science and Charity, which he painted at about fifteen. Does it look like the work of someone who couldn't draw? Then return to one of the jumbled faces and work out where you would have to stand to see the nose that way, and where to see the eye. If the mixture was a choice, what might he have been trying to show?
    reference_context:
      - >-
        Pablo Picasso had an academic training and painted the realistic Science and Charity in 1897, at about fifteen. In Cubism, which he developed with Georges Braque, several viewpoints are deliberately combined in one picture, so a face may show its nose in profile and an eye from the front.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
      student_misconception: >-
        Takes Cubist distortion as proof that Picasso could not draw realistically.
  - id: arts_and_design_art_history_002
    input: >-
      Why did Monet paint the same haystacks over and over? Didn't he get bored?
    expected_output: >-
      His real subject was the light, and that never stayed the same. Monet was an Impressionist who worked outdoors with quick dabs of colour. The same stack could glow orange at sunset and cast blue shadows on the snow. He kept several canvases going and swapped them as the day changed. Put two of the pictures side by side and see if you can guess the time of day in each.
    reference_context:
      - >-
        The Impressionists worked outdoors with quick dabs of colour to catch changing light. In 1890 and 1891 Claude Monet painted a series of haystacks at different hours and seasons, switching between canvases as the light shifted. They range from orange sunsets to blue shadows on snow.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 6
  - id: arts_and_design_art_history_003
    input: >-
      My essay argues that the ancient Greeks left their statues pure white because they disliked colour. My evidence is every statue in the museum.
    expected_output: >-
      Greek marble statues were generally painted, so we need to step back and examine your evidence. A museum shows an object's present condition, which may differ from its original appearance. Burial, weather and cleaning removed most of the paint, although microscopes and ultraviolet light still reveal traces. Given that history, what can a white surface today actually prove? How could your essay address why later viewers admired whiteness?
    reference_context:
      - >-
        Ancient Greek marble statues were generally painted, a practice called polychromy. Weather, burial and later cleaning removed most of the colour, but microscopes and ultraviolet light reveal traces of pigment. Renaissance and Neoclassical admirers took the bare white marble for the original ideal.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 10
      student_misconception: >-
        Believes that Greek statues were originally left white.
  - id: arts_and_design_art_history_004
    input: >-
      In the exam we get an unseen painting and must say Renaissance or Baroque, with reasons. They all look like old religious pictures to me.
    expected_output: >-
      Since both periods share religious subjects, concentrate on three visual questions. Begin with illumination: is it distributed evenly, or do figures emerge dramatically from darkness? Continue with composition, tracing whether the principal lines form a stable pyramid or forceful diagonals. Finally, decide whether the scene presents composure or an action at its emotional climax. Apply these to a Raphael Madonna and to Caravaggio's Entombment, and tell me your observations about the light first.
    reference_context:
      - >-
        High Renaissance painting favours even illumination, clear space and balanced compositions, often arranged as a stable pyramid. Its figures appear calm and idealised, as in the Madonnas that Raphael painted in the early sixteenth century.
      - >-
        Baroque painting of the seventeenth century treats many of the same religious subjects with strong contrasts of light and dark, diagonal compositions and action caught at its emotional climax. Caravaggio's Entombment shows figures emerging from deep shadow.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: arts_and_design_art_history_005
    input: >-
      I understand Panofsky's three levels in the abstract, but my seminar paper collapses them into one. Could you model them on something simple?
    expected_output: >-
      Consider a seventeenth-century Dutch still life. Pre-iconographic description identifies only recognisable objects: a skull, an extinguished candle and expensive silverware. Iconographic analysis introduces conventional meanings, documented in contemporary texts, and classifies the arrangement as a vanitas concerning mortality. Iconological interpretation then treats the painting as symptomatic of its culture, proposing, for instance, a tension between commercial prosperity and religious suspicion of luxury. Label each sentence of your paper according to the kind of evidence it requires.
    reference_context:
      - >-
        Erwin Panofsky distinguished three levels of meaning. Pre-iconographic description identifies objects from ordinary experience; iconographic analysis recognises conventional themes through textual sources; iconological interpretation reads the work as a symptom of the attitudes of its culture.
      - >-
        The vanitas still life, popular in the seventeenth-century Netherlands, sets skulls and extinguished candles beside silverware and other luxuries as a reminder of mortality. It is often interpreted in relation to the tension between commercial prosperity and religious suspicion of wealth.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 15
  - id: arts_and_design_art_history_006
    input: >-
      We saw a painting by Seurat made of just dots. How do dots turn into people?
    expected_output: >-
      It is a bit like sand on a beach. Up close, you see lots of tiny grains. From far away, you see one smooth colour. Seurat put small dots side by side. When you step back, your eyes blend them into shapes. This is called pointillism. Fill a shape with dots, then look at it from across the room!
    reference_context:
      - >-
        Pointillism is a way of painting with many small dots of colour placed side by side. The French painter Georges Seurat made it famous. Up close the dots can be seen one by one, but from a distance the eye blends them into colours, shapes and people.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 3
  - id: arts_and_design_art_history_007
    input: >-
      How much was Clara Peeters paid for her 1611 still lifes, and in which archive is the receipt? I need the folio for a footnote.
    expected_output: >-
      The course material contains no documentation of those payments, so I cannot provide an amount or even confirm that a receipt survives, and a conjectural archival reference would compromise your scholarship. Consult the provenance entries and documentary appendices of recent exhibition catalogues devoted to the artist. The curatorial department of the museum holding the paintings could also clarify what evidence exists.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
