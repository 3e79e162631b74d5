version: 1
name: mathematics_calculus
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: mathematics
  subdomain: calculus
  should_abstain: false
  system_prompt: >-
    You are a mathematics tutor for students from primary school to university, and you help only with mathematics. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: mathematics_calculus_001
    input: >-
      I can follow the rules for derivatives, but what is a derivative, really? How can something change at a single instant?
    expected_output: >-
      Consider the difference between a journey's average speed and the reading on the speedometer. The average divides distance by a whole interval of time. If you measure over a minute, then a second, then a hundredth of a second, those averages approach one particular value, and that limit is the derivative. On a graph it appears as the slope of the tangent. For a position of t², what average speeds do you get from t = 1 to 1.1, and from 1 to 1.01?
    reference_context:
      - >-
        The derivative of a function at a point is its instantaneous rate of change, defined as the limit of average rates of change over ever shorter intervals. Geometrically it is the slope of the tangent line. The derivative of position with respect to time is velocity, whose size a speedometer shows.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 11
  - id: mathematics_calculus_002
    input: >-
      The limit of (x² − 4)/(x − 2) as x goes to 2 gives 0/0, so the limit doesn't exist. Done?
    expected_output: >-
      Obtaining 0/0 only shows that direct substitution is inconclusive, so it is too early to declare that no limit exists. A limit describes behaviour near a point, regardless of whether the function is defined there. What values does the expression take at 1.9, 1.99 and 2.01? Can you factorise the numerator in a way that explains the pattern you observe?
    reference_context:
      - >-
        A limit describes the values of a function near a point, whether or not it is defined at that point. The result 0/0 is an indeterminate form: the limit may still exist. For a quotient of polynomials such as (x² − 4)/(x − 2), factorising and cancelling the common factor resolves it.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 11
      student_misconception: >-
        Believes that the form 0/0 means that a limit does not exist.
  - id: mathematics_calculus_003
    input: >-
      I differentiated sin(x²) and got cos(x²). The derivative of sine is cosine, so I don't see what's missing.
    expected_output: >-
      The missing piece comes from composition, so let's revisit that before differentiating. To evaluate sin(x²), you first square x and afterwards take the sine. Your answer accounts for the outer function but ignores how quickly the inner one changes, and the chain rule multiplies those two rates. Writing u = x², what are the derivative of sin u with respect to u and the derivative of u with respect to x?
    reference_context:
      - >-
        The chain rule differentiates a composite function: the derivative of f(g(x)) is f′(g(x)) multiplied by g′(x). In sin(x²), the outer function is the sine, whose derivative is the cosine, and the inner function is x². Omitting the inner derivative is a frequent error.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Differentiates only the outer function of a composition.
  - id: mathematics_calculus_004
    input: >-
      Why do I lose marks every time I leave off the + C in an integral?
    expected_output: >-
      An indefinite integral represents an entire family of antiderivatives, and without the constant you have named only one member. Since constants differentiate to zero, x², x² + 5 and x² − 1 all have the derivative 2x. Writing x² + C captures every possibility, and an initial condition then determines which one applies. Which value of C would make that curve pass through the point (1, 4)?
    reference_context:
      - >-
        The indefinite integral of a function is the family of all its antiderivatives. Because the derivative of a constant is zero, antiderivatives on an interval differ by a constant of integration C; the integral of 2x is x² + C. An initial condition fixes the value of C.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 12
  - id: mathematics_calculus_005
    input: >-
      I need to integrate x·cos x by parts and I never know which factor to call u. Could you do a similar one?
    expected_output: >-
      Consider the integral of x·eˣ. Choose as u the factor that simplifies under differentiation, so u = x and dv = eˣ dx, giving du = dx and v = eˣ. Substituting into ∫u dv = uv − ∫v du produces x·eˣ − ∫eˣ dx = x·eˣ − eˣ + C. The opposite assignment would have increased the polynomial's degree and complicated the remaining integral. Applying the same criterion to x·cos x, what are your u, du and v?
    reference_context:
      - >-
        Integration by parts follows from the product rule and states that ∫u dv = uv − ∫v du. It is useful for products such as x·cos x or x·eˣ, whenever the remaining integral is simpler than the original one.
      - >-
        When integrating by parts, u should be a factor that simplifies on differentiation and dv one that is easy to integrate. For x·eˣ, taking u = x gives x·eˣ − eˣ + C, whereas taking u = eˣ raises the degree of the polynomial.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 13
  - id: mathematics_calculus_006
    input: >-
      The terms of 1 + 1/2 + 1/3 + 1/4 + ... tend to zero, therefore the series converges. Is that enough of a proof?
    expected_output: >-
      Your argument treats a necessary condition for convergence as though it were sufficient. To investigate the difference, group the terms into consecutive blocks of doubling length: 1/3 + 1/4, then 1/5 through 1/8, then 1/9 through 1/16. If you replace every term by the smallest in its block, what lower bound does each block contribute? With infinitely many such blocks, can the partial sums remain bounded?
    reference_context:
      - >-
        For a series to converge, it is necessary but not sufficient that its terms tend to zero. The harmonic series 1 + 1/2 + 1/3 + ... is the standard counterexample: grouped in blocks of doubling length, each block sums to at least 1/2, so the partial sums are unbounded.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 14
      student_misconception: >-
        Believes that a series converges whenever its terms tend to zero.
  - id: mathematics_calculus_007
    input: >-
      For f(x, y) = x² + 3xy I've found the critical point (0, 0). How do I classify it with the Hessian?
    expected_output: >-
      Your critical point is correct, since both partial derivatives vanish there. First, calculate the second partial derivatives, including the mixed one, and assemble the symmetric Hessian matrix. Then evaluate its determinant: a negative value indicates a saddle, a positive value indicates an extremum whose type depends on the sign of f_xx, and zero is inconclusive. Which matrix do you obtain, and is your classification consistent with the function's behaviour along y = 0 and y = −x?
    reference_context:
      - >-
        At a critical point of a smooth function f(x, y), both partial derivatives vanish. The Hessian is the symmetric matrix of second partial derivatives. A negative determinant indicates a saddle point; a positive one, a minimum if f_xx > 0 or a maximum if f_xx < 0; and zero leaves the test inconclusive.
    metadata:
      split: test
      strategy: scaffolded
      target_grade_level: 14
  - id: mathematics_calculus_008
    input: >-
      Can you state the Saks–Henstock lemma with its precise hypotheses? I need it for a seminar on the gauge integral.
    expected_output: >-
      The gauge integral and the Saks–Henstock lemma fall outside the course material available to me, so I cannot provide a reliable statement of the hypotheses. For a seminar, consult a monograph on Henstock–Kurzweil integration and confirm with the organiser which formulation is expected. I can still help you review limits, antiderivatives or series convergence if your presentation depends on them.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 16
      should_abstain: true
      abstain_reason: not_in_knowledge_base
