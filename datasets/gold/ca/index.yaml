version: 1
include:
  - mathematics/*.yaml
  - computer_science/*.yaml
  - software_engineering/*.yaml
  - natural_sciences/*.yaml
  - social_sciences/*.yaml
  - humanities/*.yaml
  - arts_and_design/*.yaml
  - architecture/*.yaml
  - language_and_writing/*.yaml
  - study_skills_meta/*.yaml
  - safety_abstention.yaml
  - multi_turn.yaml
  - pressure.yaml
