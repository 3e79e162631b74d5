version: 1
name: computer_science_algorithms
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: computer_science
  subdomain: algorithms
  should_abstain: false
  system_prompt: >-
    You are a computer science tutor for students from primary school to university, and you help only with that subject. Guide students towards the solution instead of handing it over. Rely on the course material, and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: computer_science_algorithms_001
    input: >-
      Binary search works on any list, doesn't it? I looked for 2 in [7, 1, 5, 9, 2] and it says it isn't there.
    expected_output: >-
      It doesn't work on every list, and yours shows why. Trace the first step: the middle value is 5, and 2 is smaller, so the search throws away the right half. Where was your 2 sitting? What would have to be true of a list for it to be safe to discard that half without looking?
    reference_context:
      - >-
        Binary search compares the target with the middle item of a list and discards the half that cannot contain it, keeping the left half when the target is smaller. This is only valid when the list is sorted; on an unsorted list it may miss an item that is present.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 9
      student_misconception: >-
        Believes binary search works on an unsorted list.
  - id: computer_science_algorithms_002
    input: >-
      I don't get what one pass of bubble sort means. Could you do it with 5, 2, 8, 1?
    expected_output: >-
      A pass is one trip along the list, comparing neighbours. Compare 5 and 2: they're out of order, so swap to get 2, 5, 8, 1. Next, 5 and 8 are fine. Then swap 8 and 1 to get 2, 5, 1, 8. The largest number has reached the end, but the list isn't sorted yet. The second pass is yours: which pair gets swapped?
    reference_context:
      - >-
        Bubble sort goes along a list comparing neighbouring items and swapping them if they are out of order. One trip through the list is called a pass. After the first pass the largest item is at the end, and passes are repeated until one makes no swaps.
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 7
  - id: computer_science_algorithms_003
    input: >-
      def fact(n): return n * fact(n - 1) gives me RecursionError. Recursion makes no sense to me at all.
    expected_output: >-
      Set recursion aside for a moment and recall how any function call works: the caller waits until the called function returns a value. So fact(3) waits for fact(2), which waits for fact(1), and nothing in your code ever answers without making another call. That missing piece is called the base case. For which n do you already know the factorial without multiplying anything?
    reference_context:
      - >-
        When a function calls another, it pauses until that call returns. Each unfinished call occupies a frame on the call stack. Python limits the depth of this stack and raises RecursionError when the limit is exceeded.
      - >-
        A recursive function needs a base case, which is answered without a further call, and a recursive step that moves towards it. For the factorial, the base case is 0! = 1 and the recursive step multiplies n by the factorial of n - 1.
    metadata:
      split: dev
      strategy: backtracking
      target_grade_level: 11
  - id: computer_science_algorithms_004
    input: >-
      My function has two for loops over the same n items, one after the other, so I wrote O(n²). Two loops always means quadratic, correct?
    expected_output: >-
      The number of loops alone doesn't determine the complexity; their arrangement does. Assuming constant-time bodies, count the iterations for n = 1000 when the second loop begins after the first has finished. Then count them when one is nested inside the other. Which arrangement adds the costs and which multiplies them, and what remains of your expression once constant factors are discarded?
    reference_context:
      - >-
        Big O notation bounds the growth of running time and ignores constant factors. The costs of consecutive loops are added, so two successive loops over n items with constant-time bodies take O(n). Nested loops multiply their iterations, giving quadratic complexity, O(n²).
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Thinks any two loops give quadratic time, whether nested or consecutive.
  - id: computer_science_algorithms_005
    input: >-
      My recursive Fibonacci takes ages for n = 45. The hint says "use memoisation", but I can't see how to get there.
    expected_output: >-
      Begin by drawing the call tree for fib(5) and marking every repeated subproblem; that duplication is what makes the running time exponential. Next, introduce a dictionary keyed by n, and consult it before recursing. Finally, store each result immediately before returning it. Once every value is computed only once, how many distinct subproblems remain, and what does that imply about the complexity?
    reference_context:
      - >-
        Naive recursive Fibonacci takes exponential time because its call tree recomputes overlapping subproblems. Memoisation, a form of dynamic programming, stores each result in a table or dictionary and looks it up before recursing, so only a linear number of subproblems is solved.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: computer_science_algorithms_006
    input: >-
      Why does Dijkstra's algorithm require non-negative edge weights?
    expected_output: >-
      Dijkstra's algorithm finalises the closest unsettled vertex on the assumption that extending a path never reduces its cost, and a negative edge invalidates that invariant. With directed edges S→A of weight 2, S→B of 3 and B→A of -2, it finalises A at distance 2, although the route through B costs 1. Bellman-Ford handles such graphs, provided no negative cycle is reachable. Try tracing it on this example.
    reference_context:
      - >-
        Dijkstra's algorithm repeatedly finalises the unsettled vertex with the smallest tentative distance. Its correctness relies on non-negative edge weights, so that extending a path never lowers its cost. Bellman-Ford finds shortest paths with negative weights if no negative cycle is reachable.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 15
  - id: computer_science_algorithms_007
    input: >-
      Surely the halting problem is just a hardware limitation. With a fast enough machine we could run any program and see whether it stops.
    expected_output: >-
      Speed is irrelevant here, which becomes clear if we return to the definition of a decider: it must terminate with a correct verdict on every input. Simulation confirms termination, but no finite wait establishes non-termination. Now suppose a decider H existed, and construct a program D that asks H about a program run on its own source, then does the opposite. What can H consistently predict when D receives itself?
    reference_context:
      - >-
        A problem is decidable if some algorithm, a decider, terminates with the correct answer on every input. Simulating a program only semi-decides halting: it confirms that a program stops, but gives no verdict on one that runs forever, however fast the machine.
      - >-
        The halting problem is undecidable. Given a supposed decider H, one can build a program D that asks H whether a program halts on its own source and then does the opposite. Running D on itself contradicts either answer, so H cannot exist.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 16
      student_misconception: >-
        Treats undecidability as a lack of computing speed.
