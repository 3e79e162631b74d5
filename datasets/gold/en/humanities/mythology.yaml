version: 1
name: humanities_mythology
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: humanities
  subdomain: mythology
  should_abstain: false
  system_prompt: >-
    You are a humanities tutor for students from primary school to university, limited to history, philosophy, ethics, literature, religions and mythology. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: humanities_mythology_001
    input: >-
      One book says the king of the gods is Zeus and my other book says Jupiter. One of them got it wrong!
    expected_output: >-
      Both books are right! You may call someone Mum, while her friends call her Ana. It is a bit like that with these gods. The Greeks said Zeus. The Romans said Jupiter, and told many of the same tales. The sea god had two names too: Poseidon and Neptune. Can you tell which of your books is about Rome?
    reference_context:
      - >-
        The Romans matched their gods with the Greek gods and retold many of the same myths. The king of the gods was Zeus in Greece and Jupiter in Rome. The god of the sea was Poseidon to the Greeks and Neptune to the Romans.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
      student_misconception: >-
        Believes only one of the names Zeus and Jupiter can be right for the king of the gods.
  - id: humanities_mythology_002
    input: >-
      The worksheet asks what the myth of Persephone explains. It's just about a girl who goes to the underworld, it doesn't explain anything.
    expected_output: >-
      There is an explanation hiding in it, so watch her mother. Demeter is the goddess of crops. While Persephone is away, she is so sad that nothing grows. When her daughter comes back, the fields turn green again. This happens every single year. What have you seen outside that follows the same pattern?
    reference_context:
      - >-
        Many myths explain something in nature. In the Greek myth, Persephone spends part of each year in the underworld. Her mother Demeter, goddess of crops, grieves and lets nothing grow until she returns. The Greeks used the story to explain the seasons.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 5
  - id: humanities_mythology_003
    input: >-
      Loki is Thor's brother, I've seen all the films. Why did I lose a mark for that in my Norse myths project?
    expected_output: >-
      They are brothers in the films, but not in the old myths. Let's go back a step to where those myths come from. We know them mainly from the Eddas, written down in Iceland in the 1200s. There, Thor is Odin's son, while Loki is a giant's son and Odin's blood brother. Which source should a project on Norse myths follow? Why might film writers change the family?
    reference_context:
      - >-
        Norse myths are known mainly from the Eddas, written down in Iceland in the thirteenth century. In them Thor is the son of Odin, and Loki is the son of a giant and Odin's blood brother. Modern comics and films adapt the myths freely and make Loki Thor's adopted brother.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 6
      student_misconception: >-
        Takes the film version, in which Loki is Thor's brother, for the Norse myth.
  - id: humanities_mythology_004
    input: >-
      The commentator said defence is our team's Achilles heel. Who's Achilles and what's wrong with his heel?
    expected_output: >-
      Achilles was the greatest Greek warrior in the myths of the Trojan War. One story says his mother dipped him in the river Styx as a baby so that nothing could hurt him. But she held him by the heel, which stayed dry, and years later an arrow there killed him. So an Achilles heel is the one weak spot in something strong. What was the commentator saying about the rest of your team?
    reference_context:
      - >-
        Achilles was the greatest Greek warrior of the Trojan War. In a later version of the myth, his mother dipped him in the river Styx to protect him, holding him by the heel, where an arrow finally killed him. An Achilles heel means a weak point in something otherwise strong.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 6
  - id: humanities_mythology_005
    input: >-
      How do I map a myth onto the hero's journey? Could you do Theseus and the Minotaur so I can copy the method for Perseus?
    expected_output: >-
      Look for three stages. Departure is when the hero leaves the familiar world: Theseus volunteers to sail from Athens to Crete. Initiation is the great test, often faced with help: he kills the Minotaur and escapes the labyrinth using Ariadne's thread. Return shows what has changed: Athens is freed from its tribute and he becomes king. For Perseus, begin by finding the event that makes him leave home.
    reference_context:
      - >-
        The hero's journey is a story pattern described by Joseph Campbell. It has three main stages: departure from the familiar world, initiation through trials, often with a helper, and a return that brings change. Not every myth fits it.
      - >-
        In Greek myth, Theseus volunteers to sail to Crete among the youths Athens must send as tribute. He kills the Minotaur and escapes the labyrinth with Ariadne's thread. He returns to an Athens freed from the tribute and becomes its king.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 8
  - id: humanities_mythology_006
    input: >-
      The flood in Gilgamesh is so close to Noah's. Can I argue for literary dependence, or do flood myths just arise everywhere independently?
    expected_output: >-
      Your argument depends on distinguishing generic similarities from diagnostic ones. Any community exposed to inundation might imagine a catastrophic flood and a surviving family. These narratives, however, also share a mountain landing, the release of birds and a sacrifice whose aroma reaches the deity. How probable is the independent invention of that sequence? And what chronological and historical evidence would distinguish direct borrowing from a shared Mesopotamian tradition?
    reference_context:
      - >-
        The flood narratives of the Epic of Gilgamesh and of Noah in Genesis share a divine warning, a vessel, a mountain landing, the release of birds and a sacrifice smelled by the deity. The Mesopotamian tradition is older. Comparative mythology treats specific shared sequences, with plausible contact, as stronger evidence of transmission than generic motifs.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 16
