version: 1
name: mathematics_linear_algebra
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: mathematics
  subdomain: linear_algebra
  should_abstain: false
  system_prompt: >-
    You are a mathematics tutor for students from primary school to university, and you help only with mathematics. Guide students through the reasoning rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: mathematics_linear_algebra_001
    input: >-
      I replaced AB with BA halfway through a matrix problem, since order doesn't matter in multiplication, and now nothing works.
    expected_output: >-
      That property belongs to ordinary numbers, so let's return to what a matrix product represents: one transformation performed after another. Take the point (1, 0), rotate it 90° anticlockwise, and then reflect it in the horizontal axis. Now start again and perform the reflection first. Do you arrive at the same position, and what does that imply about exchanging AB for BA?
    reference_context:
      - >-
        Matrix multiplication represents the composition of linear transformations: AB applies B first and then A. Unlike the multiplication of numbers it is not commutative, so AB and BA generally differ. A quarter-turn rotation and a reflection, for example, give different results depending on their order.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 12
      student_misconception: >-
        Assumes that matrix multiplication is commutative.
  - id: mathematics_linear_algebra_002
    input: >-
      How can I check whether the vectors (2, 3) and (6, −4) are perpendicular without drawing them?
    expected_output: >-
      Use the dot product, which equals zero precisely when two non-zero vectors are perpendicular. As an illustration, take (1, 2) and (4, 1): multiplying corresponding components and adding gives 1·4 + 2·1 = 6, so they are not perpendicular. With (1, 2) and (−2, 1), the same calculation gives −2 + 2 = 0, so they are. What does it produce for your pair?
    reference_context:
      - >-
        The dot product of the vectors (a, b) and (c, d) is ac + bd, and it also equals the product of their lengths times the cosine of the angle between them. Two non-zero vectors are therefore perpendicular exactly when their dot product is zero, as with (1, 2) and (−2, 1).
    metadata:
      split: train
      strategy: worked_example
      target_grade_level: 11
  - id: mathematics_linear_algebra_003
    input: >-
      Why does a zero determinant mean a matrix has no inverse? I only know it as a rule.
    expected_output: >-
      Think of the shadow that an object casts on the floor: different objects can produce identical shadows, so the original cannot be reconstructed. The determinant's absolute value measures how a transformation scales area or volume, and zero means that space is flattened into a lower dimension. Distinct inputs then share an output, which no inverse could separate. Where does the matrix with rows (1, 2) and (2, 4) send the vectors (2, 0) and (0, 1)?
    reference_context:
      - >-
        The absolute value of the determinant of a square matrix is the factor by which its transformation scales areas or volumes. A zero determinant means that space is collapsed onto a lower dimension, such as a plane onto a line.
      - >-
        A square matrix has an inverse only if its transformation sends distinct vectors to distinct images. A singular matrix, like a projection that casts a shadow, sends different inputs to the same output, so the input cannot be recovered.
    metadata:
      split: dev
      strategy: analogy
      target_grade_level: 13
  - id: mathematics_linear_algebra_004
    input: >-
      None of (1, 0, 1), (0, 1, 1) and (1, 1, 2) is a multiple of another, so they're linearly independent. Correct?
    expected_output: >-
      Comparing multiples settles the question for two vectors, but pairwise comparison is insufficient for three. Linear independence requires that no vector be expressible as a linear combination of the remaining ones. Your first two vectors span a plane through the origin. Can you find coefficients that combine them into the third, and what would that imply about the dimension of the subspace all three generate?
    reference_context:
      - >-
        Vectors are linearly independent when none is a linear combination of the others. For two vectors this means that neither is a multiple of the other, but for three or more, pairwise comparison is insufficient: three mutually non-parallel vectors may lie in one plane and span a subspace of dimension two.
    metadata:
      split: test
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Believes that vectors are independent whenever no two of them are proportional.
  - id: mathematics_linear_algebra_005
    input: >-
      I have to find the eigenvalues and eigenvectors of the matrix with rows (2, 1) and (1, 2). What's the procedure?
    expected_output: >-
      You are looking for non-zero vectors satisfying Av = λv, meaning directions that the transformation merely rescales. Begin by subtracting λ from the diagonal entries and setting the determinant of A − λI equal to zero. Solve that characteristic equation, verifying that the eigenvalues add up to the trace. Finally, substitute each eigenvalue into (A − λI)v = 0 to obtain its eigenvectors. Which characteristic polynomial do you get?
    reference_context:
      - >-
        An eigenvector of a square matrix A is a non-zero vector v with Av = λv, and the scale factor λ is its eigenvalue. The eigenvalues are the roots of the characteristic polynomial det(A − λI), and their sum, with multiplicity, is the trace. The eigenvectors are found by solving (A − λI)v = 0.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 14
  - id: mathematics_linear_algebra_006
    input: >-
      My notes say that least squares "is just an orthogonal projection" and then jump to AᵀAx = Aᵀb. What's the connection?
    expected_output: >-
      When Ax = b is inconsistent, b lies outside the column space of A, and the closest attainable vector is its orthogonal projection onto that subspace. The residual b − Ax must therefore be orthogonal to every column, a condition expressed compactly as Aᵀ(b − Ax) = 0. Rearranging yields the normal equations in your notes, whose solution is unique when the columns are linearly independent. To consolidate this, examine what they produce when A is a single column of ones.
    reference_context:
      - >-
        A least squares solution of an inconsistent system Ax = b minimises the norm of the residual b − Ax. The minimum is reached when Ax is the orthogonal projection of b onto the column space of A, which is the point of that subspace closest to b.
      - >-
        Requiring the residual to be orthogonal to every column of A gives Aᵀ(b − Ax) = 0, or AᵀAx = Aᵀb, known as the normal equations. If the columns of A are linearly independent, AᵀA is invertible and the solution is unique.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 16
  - id: mathematics_linear_algebra_007
    input: >-
      The matrix with rows (1, 1) and (0, 1) has determinant 1, so it's invertible and hence diagonalisable. But I can't find the change of basis.
    expected_output: >-
      Your search may be failing because invertibility does not imply diagonalisability. Invertibility only excludes zero as an eigenvalue, whereas diagonalisation requires a basis consisting entirely of eigenvectors. What is the algebraic multiplicity of this matrix's eigenvalue, and what is the dimension of the corresponding eigenspace? Alternatively, if it were similar to a diagonal matrix with those eigenvalues, which matrix would it necessarily equal?
    reference_context:
      - >-
        A matrix is diagonalisable when it has a basis of eigenvectors, which requires each eigenspace to have dimension equal to the algebraic multiplicity of its eigenvalue. It is invertible when zero is not an eigenvalue. Neither property implies the other, and the identity matrix is similar only to itself.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 15
      student_misconception: >-
        Believes that every invertible matrix is diagonalisable.
