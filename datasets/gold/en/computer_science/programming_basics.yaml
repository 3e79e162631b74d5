version: 1
name: computer_science_programming_basics
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: computer_science
  subdomain: programming_basics
  should_abstain: false
  system_prompt: >-
    You are a computer science tutor for students from primary school to university, and you help only with that subject. Guide students towards the solution instead of handing it over. Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: computer_science_programming_basics_001
    input: >-
      x = x + 1 has to be a typo. No number is equal to itself plus one.
    expected_output: >-
      In maths you'd be right, so let's step back to what the sign means in code. In Python, = doesn't claim that two things are equal. It gives an order: work out the right side, then store the result under the name on the left. Say x holds 4. What does the right side come to, and what does x hold afterwards?
    reference_context:
      - >-
        In Python, the sign = is assignment, not an equation. The expression on the right is evaluated first, using the current values of the variables, and the result is stored under the name on the left. A statement such as x = x + 1 therefore updates a variable.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 7
      student_misconception: >-
        Reads an assignment as a mathematical equation.
  - id: computer_science_programming_basics_002
    input: >-
      My Python calculator reads two numbers with input() and adds them. I type 2 and 3 and it prints 23!! How do I fix it?
    expected_output: >-
      That 23 is a useful clue. First, print type(a) for one of your values: you'll see str, because input() always gives back text. Second, notice that + joins two pieces of text end to end. Third, use int() to turn each one into a whole number before adding. Try it on both values and see what it prints now.
    reference_context:
      - >-
        The Python function input() always returns a string (type str), even when the user types digits. Between strings, + joins the text instead of adding. The function int() converts a string of digits into a whole number, and type() shows the type of a value.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 8
  - id: computer_science_programming_basics_003
    input: >-
      pets = ["cat", "dog", "fish"]. There are three, so the last one is pets[3], but Python says IndexError. Why?
    expected_output: >-
      You counted three items correctly, but Python doesn't number them from 1. An index tells it how many steps to take from the start of the list. How many steps do you need to reach "cat" if you're already standing on it? Label all three pets that way. Which number does "fish" get?
    reference_context:
      - >-
        Python list indexes start at 0: an index is the distance of an item from the start of the list. A list of n items has indexes from 0 to n - 1. Asking for a position beyond the last item raises an IndexError.
    metadata:
      split: dev
      strategy: socratic
      target_grade_level: 7
      student_misconception: >-
        Assumes that list positions are numbered from 1.
  - id: computer_science_programming_basics_004
    input: >-
      print and return do the same thing, right? My function prints the area, but when I write a = area(3, 4), a is None.
    expected_output: >-
      They do different jobs. Picture a cook in a restaurant: print is shouting "the soup is ready", while return is handing the bowl to the waiter. Your function announces the area on the screen but hands nothing back, so Python gives the caller None. Which line would you change so that the variable actually receives the result?
    reference_context:
      - >-
        In Python, print displays a value on the screen, whereas return ends a function and passes a value back to the code that called it. Only a returned value can be stored in a variable by the caller. A function that ends without a return statement returns None.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
      student_misconception: >-
        Believes that printing a value is the same as returning it.
  - id: computer_science_programming_basics_005
    input: |-
      This never stops printing. Just tell me what to type, please.
      n = 3
      while n > 0:
          print(n)
    expected_output: >-
      You're one line away, and I think you can spot it. Stop the program with Ctrl+C first. A while loop checks its condition before every pass and only ends when it is false. Write down the value of n on the first three passes. What do you notice? What would have to happen to n inside the loop for it to end?
    reference_context:
      - >-
        A while loop tests its condition before each pass and ends when the condition is false. If nothing in the body changes the variables in the condition, the result is an infinite loop that never stops. In a terminal, Ctrl+C interrupts a running Python program.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 8
  - id: computer_science_programming_basics_006
    input: >-
      What does the % sign do in Python? I saw it in a program that checks for even numbers.
    expected_output: >-
      Between two whole numbers, % gives the remainder of a division. Take 17 % 5. Five fits into 17 three times, which uses up 15. That leaves 2, so the result is 2. An even number leaves nothing over when you divide it by 2, so the program checks n % 2 == 0. Now try working out 9 % 2.
    reference_context:
      - >-
        The modulo operator, written % in Python, gives the remainder of dividing one whole number by another; for example, 17 % 5 is 2. A number is even when its remainder on division by 2 is zero, which is tested with n % 2 == 0.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 6
  - id: computer_science_programming_basics_007
    input: >-
      I wrote b = a to back up my list, then did b.append(5), and a changed as well. What is going on?
    expected_output: >-
      The assignment b = a doesn't copy the list; it attaches a second name to the same object. Because lists are mutable, a change made through either name is visible through both. For an independent list, write b = a.copy(), remembering that any nested lists will still be shared. You can confirm the difference by evaluating a is b in each version.
    reference_context:
      - >-
        Python variables refer to objects. Assigning a list to another variable, as in b = a, creates an alias: two names for one list. Lists are mutable, so a change such as append is seen through both names.
      - >-
        The list method copy() makes a shallow copy: a new list that holds the same elements, so nested lists remain shared. The operator is tests whether two names refer to the very same object, while == compares contents.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 11
      student_misconception: >-
        Expects assigning a list to a new name to make a copy of it.
