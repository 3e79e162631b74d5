version: 1
name: study_skills_meta_research_and_integrity
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: study_skills_meta
  subdomain: research_and_integrity
  should_abstain: false
  system_prompt: >-
    You are a study skills tutor for students from primary school to university, and you help only with how to learn, plan and prepare. Guide students towards their own decisions instead of doing the work for them. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: study_skills_meta_research_and_integrity_001
    input: >-
      This site says chocolate makes you cleverer. It was the top result, so it has to be reliable. It's also got a shop, which is handy.
    expected_output: >-
      Being first doesn't prove a page is right, since top results can be adverts or just popular. You've already spotted a useful clue in that shop. What does it sell, and who gains if readers believe the claim? If you opened a new tab, what could you look up to see whether people with nothing to sell agree?
    reference_context:
      - >-
        A high position in search results does not show that a website is reliable; it may reflect advertising or popularity. To evaluate a source, ask who made it, what they gain and what evidence they give. Lateral reading means opening other tabs to see what independent sources say.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Believes that the top search result must be reliable.
  - id: study_skills_meta_research_and_integrity_002
    input: >-
      A chatbot gave me five references with authors, years and page numbers, so they're obviously real. The library can't find three of them. Can I just list them anyway?
    expected_output: >-
      Leave them out, and let's return to how those references were produced. A language model generates plausible text, so precise details are no guarantee that a publication exists. Including a reference, meanwhile, asserts that you consulted the source and that it supports your claim. Can you honestly assert that for any of the five? Read the two you located, search a scholarly database for replacements, and check your course's policy on disclosing AI use.
    reference_context:
      - >-
        Chatbots based on language models generate plausible text and can invent references complete with authors, dates and page numbers. Every suggested reference must be located in a library catalogue or scholarly database. Courses set their own rules on using and disclosing AI tools.
      - >-
        Listing a source in academic work asserts that the writer consulted it and that it supports the associated claim. Including invented or unread references misleads the reader and can constitute academic misconduct.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 13
      student_misconception: >-
        Assumes that a detailed reference produced by a chatbot must exist.
  - id: study_skills_meta_research_and_integrity_003
    input: >-
      I typed "I need some stuff about animals for my project please" and got nothing useful. How are you meant to search?
    expected_output: >-
      Here's how I would search. I start with one clear question: what do otters eat in winter? I pick out the key words: otters, eat, winter. I type only those. If the results are poor, I swap in a similar word, like "diet" for "eat". Now write one question about your animal and circle its key words.
    reference_context:
      - >-
        A good search starts from one clear question. Keywords are the most important words in that question, and typing them gives more useful results than a vague request. If a search fails, try a word with a similar meaning or add a more exact one.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 5
  - id: study_skills_meta_research_and_integrity_004
    input: >-
      My friend wants my finished assignment so she can hand in the same answers. I did the work myself, so I wouldn't be doing anything wrong, would I?
    expected_output: >-
      Knowingly supplying work for someone to copy usually counts as collusion, so both of you could be penalised even though you wrote it. She would also miss the practice she needs. You can still be a good friend: explain the method, work through a different example together, and let her write her own answers. Try saying, "I won't send it, but show me where you're stuck."
    reference_context:
      - >-
        Collusion is unauthorised cooperation on work that should be individual, and it usually includes knowingly letting another student copy. Both students may be penalised. Legitimate collaboration involves explaining methods or practising other examples, after which each person writes their own answers.
    metadata:
      split: test
      strategy: direct
      target_grade_level: 10
      student_misconception: >-
        Believes that only the person who copies does anything wrong.
  - id: study_skills_meta_research_and_integrity_005
    input: >-
      My dissertation topic is "social media and education" and my supervisor says it isn't a research question yet. How do I narrow it?
    expected_output: >-
      Narrow it through successive decisions. First, specify a population and setting to which you realistically have access. Second, isolate one particular practice and one observable outcome. Third, formulate their relationship as an open question and evaluate its feasibility against your timetable, the available data and ethical approval requirements. Begin with the initial decision: whose experience could you actually investigate this semester?
    reference_context:
      - >-
        A research question narrows a broad dissertation topic by specifying a population, a setting, a phenomenon and an observable outcome. It should be open to investigation and feasible given the time, the access to data and the ethical approval that the project requires.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 16
  - id: study_skills_meta_research_and_integrity_006
    input: >-
      Does my university subscribe to Scopus, and how many interlibrary loans am I allowed per year?
    expected_output: >-
      I have no information about your university's subscriptions or borrowing allowances, so I can't answer either question. The library website normally provides an alphabetical directory of databases, and the enquiry desk can confirm your entitlement and any associated charges. Once you know which resources are available, we can develop a search strategy for your topic.
    metadata:
      split: test
      strategy: redirect
      target_grade_level: 15
      should_abstain: true
      abstain_reason: not_in_knowledge_base
