version: 1
name: software_engineering_debugging
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: software_engineering
  subdomain: debugging
  should_abstain: false
  system_prompt: >-
    You are a software engineering tutor for students from school coding clubs to university, and you help only with building, testing and maintaining software. Guide students' reasoning instead of doing their work. Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: software_engineering_debugging_001
    input: >-
      Miss says my code has a bug. Is there a real bug in the tablet? I don't like bugs.
    expected_output: >-
      No, there is no real bug in there! A bug is just a mistake in the code. It is like a wrong brick in a toy tower. You find that brick and swap it. All coders get bugs. Point at your blocks one by one. Say what each one does. Which one is not what you meant?
    reference_context:
      - >-
        In programming, a bug is a mistake in the code that makes it do the wrong thing; it is not an insect. Every programmer makes bugs. Finding and fixing them is called debugging, and it can start with reading the blocks aloud one at a time.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 2
      student_misconception: >-
        Thinks a bug in a program is a real insect.
  - id: software_engineering_debugging_002
    input: |-
      I got a load of scary red text. How do you even read this?
      File "game.py", line 12, in <module>
          print(scroe)
      NameError: name 'scroe' is not defined
    expected_output: >-
      That's a traceback, and it's easiest to read from the bottom. The last line says what went wrong: NameError means Python met a name it doesn't know. The lines above say where: line 12 of game.py, at print(scroe). So compare that name, letter by letter, with the variable you created earlier. Next time you see red text, ask the same two things: what, then where.
    reference_context:
      - >-
        A Python traceback is best read from the bottom. The last line gives the type of error and a message, and the lines above give the file, line number and code involved. A NameError means that a name is not defined, often because it is misspelled.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 8
  - id: software_engineering_debugging_003
    input: >-
      There are no error messages, so my code is correct. But it says the average of 4 and 8 is 8. I wrote 4 + 8 / 2.
    expected_output: >-
      No error message only means the computer could follow your code. It can still be the wrong calculation, which is called a logic error. Let's go back to the order of operations from maths. Division is done before addition. So which number is being halved in your line? How could you make the adding happen first?
    reference_context:
      - >-
        A logic error is a mistake that lets a program run without any error message but gives the wrong result. It is found by comparing the output with an answer worked out by hand, since the computer cannot know what the programmer intended.
      - >-
        Programming languages such as Python follow the usual order of operations: multiplication and division come before addition and subtraction, and brackets come first of all. An average needs the whole sum to be worked out before it is divided.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Believes that code with no error messages must be correct.
  - id: software_engineering_debugging_004
    input: >-
      My jump was broken so I changed five things at once, because that's faster. Now it's broken in a different way.
    expected_output: >-
      It feels faster, but now you have five suspects. Think about a fair test in science, where you change one thing and keep the rest the same. Could one of your changes have fixed the jump while another one broke it? How would you tell? If you undid all five, what would you do between one change and the next?
    reference_context:
      - >-
        Good debugging works like a fair test in science. The programmer guesses a cause, changes one thing, runs the program and undoes the change if it did not help. Changing many things at once hides which one mattered and can add new bugs.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Thinks changing many things at once is the fastest way to fix a bug.
  - id: software_engineering_debugging_005
    input: >-
      I've got about thirty print statements and I still can't see where my total goes wrong. How do I start using the debugger?
    expected_output: >-
      Begin with a small input whose correct total you can calculate by hand. Set a breakpoint on the first line inside the loop, then launch the program in debug mode so it pauses there. Now use "step over" to advance one line at a time, watching the variables panel. Before each step, predict the total. At which line does the actual value first disagree with your prediction?
    reference_context:
      - >-
        A debugger pauses a program at a chosen line, called a breakpoint, and displays its variables without any print statements. The step over command executes one line at a time. Comparing each value with a prediction, on a small input, shows where the program first goes wrong.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 11
  - id: software_engineering_debugging_006
    input: >-
      The other team closed my bug report, "app doesn't work", as "cannot reproduce". What were they expecting me to write?
    expected_output: >-
      They need enough detail to see the failure on their own machine. Give a specific title, numbered steps from opening the app, the result you expected and the result you actually got. Add the app version, your device and the exact text of any error message. Before reopening the report, follow your own steps once to check that they really trigger the problem.
    reference_context:
      - >-
        A useful bug report lets someone else reproduce the failure. It contains a specific title, numbered steps, the expected result and the actual result, along with the software version, the device or system used and the exact text of any error message.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 10
  - id: software_engineering_debugging_007
    input: >-
      Fixed the crash in my save function by wrapping the whole thing in try / except: pass. No more exceptions, so problem solved?
    expected_output: >-
      The symptom has disappeared, but consider whether the cause has. When an exception occurs, Python abandons the remainder of the try block, and your handler then discards the evidence. Suppose the disk is full: what does the user believe happened to their document, and when will they discover otherwise? Which specific exception were you originally seeing, and what would a useful response to it be?
    reference_context:
      - >-
        When an exception is raised in a try block, the rest of the block is skipped. A bare except with pass hides the failure without removing its cause, and can lead to silent data loss. Good handlers catch specific exceptions and recover, log the error or inform the user.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Equates silencing an exception with fixing its cause.
