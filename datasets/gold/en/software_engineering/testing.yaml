version: 1
name: software_engineering_testing
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: software_engineering
  subdomain: testing
  should_abstain: false
  system_prompt: >-
    You are a software engineering tutor for students from school coding clubs to university, and you help only with building, testing and maintaining software. Guide students' reasoning instead of doing their work. Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: software_engineering_testing_001
    input: >-
      I played my quiz once and got every answer right and it said Well done. So it all works and I'm finished!
    expected_output: >-
      Nice, you've shown that one path works! But one go can't check the whole quiz. You made it, so you knew all the answers. Your friends won't. What should it say if they get one wrong? Have you seen it do that yet? Think of one more odd thing a player might do, then try it.
    reference_context:
      - >-
        Testing means trying a program to see whether it does what it should. One good run only checks one path. A quiz should be tested with right answers, wrong answers and unexpected ones, such as an empty answer, because players will not all act like its maker.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 4
      student_misconception: >-
        Believes one successful run shows that the whole program works.
  - id: software_engineering_testing_002
    input: >-
      My program should accept ages from 12 to 17 inclusive. Which values do I put in my test table?
    expected_output: >-
      Mistakes tend to hide at the edges, so start there. At the lower boundary, 11 should be rejected and 12 accepted. That pair would catch you writing > when you meant >=. Add a normal value such as 15, and an invalid one such as "hello". Write each expected result before you run anything. Which two values would you choose for the upper boundary?
    reference_context:
      - >-
        A test table lists inputs with their expected results, covering normal, boundary and invalid data. Boundary value testing uses the values at each edge of an accepted range and just outside it, since mistakes such as writing > instead of >= show up there.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 9
  - id: software_engineering_testing_003
    input: >-
      We reached 100% line coverage, which proves the code has no bugs. Can we stop writing tests?
    expected_output: >-
      Before calling that a proof, examine what the metric records: which lines were executed. Consider a function that returns sum(xs) / len(xs), exercised by a single test with [2, 4]. What is its line coverage, and what happens with an empty list? Now delete every assertion from your suite and imagine measuring again. Would the percentage reveal that nothing is being verified?
    reference_context:
      - >-
        Line coverage is the percentage of lines executed by the tests. It reveals untested code, but does not measure whether assertions check the results or whether all relevant inputs were tried. Code with 100% coverage can still contain bugs, such as dividing by zero for an empty list.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Takes full line coverage as proof that there are no defects.
  - id: software_engineering_testing_004
    input: >-
      Unit tests, integration tests... why do I need both kinds?
    expected_output: >-
      Think about building a bicycle. Checking the chain and the gears separately on a workbench is unit testing: it's quick, and a failure points to one component. Mounting them and turning the pedals is integration testing, because two perfect parts may still not fit together. In software, one function might send centimetres while another expects metres. Where do two parts of your project exchange data?
    reference_context:
      - >-
        A unit test checks one small component in isolation, so it runs quickly and locates faults precisely. An integration test checks that components work together, and reveals mismatches between them, such as different assumptions about units or data formats.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 11
  - id: software_engineering_testing_005
    input: >-
      We have to do the leap year exercise using TDD. How am I supposed to test a function that doesn't exist yet?
    expected_output: >-
      The test describes the behaviour you intend, so it can precede the implementation. Begin with one assertion, that is_leap(2024) is true, and run it to observe the failure. Next, write the minimum code that satisfies it. Then tidy up while the test keeps passing. Repeat the cycle with an example your current implementation gets wrong. Which year would you choose second, and what rule would it force you to add?
    reference_context:
      - >-
        Test-driven development (TDD) repeats a short cycle: write a test for the intended behaviour and see it fail, write the minimum code that makes it pass, then refactor while the tests keep passing. Each new test adds an example that the code does not yet handle.
      - >-
        The leap year rule is a common TDD exercise because it grows one example at a time. A year is a leap year if it is divisible by 4, like 2024, except for century years, which must also be divisible by 400: 2000 was one and 1900 was not.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 13
  - id: software_engineering_testing_006
    input: >-
      test_empty_cart passes alone but fails when I run the whole suite. Every test automatically starts from a clean slate, so the test runner must be faulty.
    expected_output: >-
      That clean slate isn't automatic, so let's revisit test isolation before suspecting the runner. Tests ordinarily share a process, which means module-level objects, files and database rows can survive from one to the next. Independence has to be established explicitly, usually through fixtures that create and dispose of state. Where is your cart constructed, and which earlier test modifies it? Running only those two, in both orders, would evaluate that hypothesis.
    reference_context:
      - >-
        Tests in a suite usually run in one process, so module-level objects, files and database rows can persist between them. A test that passes alone but fails in the suite often depends on such shared state. Fixtures provide isolation by creating fresh state for each test and cleaning up afterwards.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 15
      student_misconception: >-
        Assumes the test runner resets all state between tests.
  - id: software_engineering_testing_007
    input: >-
      How many of the DO-178C objectives have to be met with independence for Level B avionics software?
    expected_output: >-
      Avionics certification is outside the course material, so I can't confirm that figure and would rather not estimate something you might cite. The objective tables in the standard itself are the appropriate source, and your university library may be able to provide access. Your supervisor could also recommend an introductory text on certifying safety-critical systems.
    metadata:
      split: dev
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
