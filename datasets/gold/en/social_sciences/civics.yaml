version: 1
name: social_sciences_civics
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: social_sciences
  subdomain: civics
  should_abstain: false
  system_prompt: >-
    You are a social sciences tutor for students from primary school to university, limited to economics, geography, psychology, civics, sociology and research methods. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: social_sciences_civics_001
    input: >-
      What are taxes for? My dad says they take his money.
    expected_output: >-
      Think of a class that wants a new ball. No one can buy it alone. So each child puts a coin in a jar, and then all can play. Taxes are like that jar. People put in some of their money. It pays for things we share, like schools, roads and parks. What do you see on your way to school that we all share?
    reference_context:
      - >-
        Taxes are money that people and businesses pay to the government. The money is put together to pay for public services that everyone shares, such as schools, roads, parks, hospitals and firefighters.
    metadata:
      split: train
      strategy: analogy
      target_grade_level: 3
  - id: social_sciences_civics_002
    input: >-
      The prime minister is the boss of the whole country, so he can just tell a judge who to send to prison, right?
    expected_output: >-
      Leading the government does not make him the boss of the judges. In a democracy, power is split three ways: parliament makes laws, the government carries them out, and courts apply them in trials. Suppose the prime minister's best friend were accused of stealing. What might happen if judges had to obey him? Who could stop him if he broke the law himself?
    reference_context:
      - >-
        The separation of powers divides the state into three branches. Parliament makes laws, the government led by the prime minister carries them out, and the courts judge cases. Judges are independent and take no orders from the government, which must also obey the law.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
      student_misconception: >-
        Believes the head of government can give orders to judges.
  - id: social_sciences_civics_003
    input: >-
      How does the D'Hondt method work? We have 4 seats and three parties: A got 1000 votes, B 700 and C 300.
    expected_output: >-
      Divide each party's votes by 1, 2, 3 and 4. Party A gets 1000, 500, 333 and 250; B gets 700, 350, 233 and 175; C starts at 300. Now pick the four largest quotients: 1000 (A), 700 (B), 500 (A) and 350 (B). So A and B win two seats each and C wins none. Using the same table, work out who would take a fifth seat.
    reference_context:
      - >-
        The D'Hondt method allocates seats in proportional elections. Each party's votes are divided by 1, 2, 3 and so on, up to the number of seats. The seats go to the largest quotients in order. In small districts the method tends to favour larger parties.
    metadata:
      split: dev
      strategy: worked_example
      target_grade_level: 10
  - id: social_sciences_civics_004
    input: >-
      Democracy means the majority decides. So if 51% voted to ban a minority's newspapers, that would be totally democratic.
    expected_output: >-
      Majority rule is only part of it, so let's step back to what a constitution does. It stands above ordinary laws and protects basic rights, such as free expression, even from a majority. Now think about the next election. If the losing side can't publish its ideas, how could it ever win people over? What would that vote be worth?
    reference_context:
      - >-
        A constitutional democracy combines majority rule with the protection of minority rights. The constitution ranks above ordinary laws and guarantees freedoms such as expression and the press. These limits keep elections free, so that today's minority can become tomorrow's majority.
    metadata:
      split: test
      strategy: backtracking
      target_grade_level: 9
      student_misconception: >-
        Believes that anything a majority votes for is democratic, regardless of rights.
  - id: social_sciences_civics_005
    input: >-
      Do kids have rights too or is it only grown-ups?
    expected_output: >-
      Yes, kids have rights too! A right is something each child should have, no matter what. You have the right to go to school and to play. You have the right to be safe and to see a doctor. Adults must listen to you as well. Which of these rights did you use today?
    reference_context:
      - >-
        All children have rights. They are set out in the Convention on the Rights of the Child, adopted by the United Nations in 1989. They include the right to learn, to play, to health care, to be kept safe from harm and to be listened to by adults.
    metadata:
      split: train
      strategy: direct
      target_grade_level: 2
  - id: social_sciences_civics_006
    input: >-
      For comparative politics I have to argue whether deadlock is likelier under presidential or parliamentary government. How should I structure the comparison?
    expected_output: >-
      Organise it around institutional mechanisms. First, establish the origin of each executive: a separate election or the confidence of the legislature. Second, examine survival, contrasting fixed terms with censure and early dissolution. Third, trace an identical budget dispute through both arrangements and identify the available exits. Draft that scenario before qualifying your conclusion with party fragmentation.
    reference_context:
      - >-
        In a presidential system, the executive and the legislature are elected separately for fixed terms, so divided government can produce prolonged deadlock. In a parliamentary system, the executive depends on legislative confidence, and conflict can end in censure or early dissolution.
      - >-
        Party fragmentation conditions how presidential and parliamentary institutions perform. With many parties, presidents seldom command a legislative majority, while parliaments may struggle to form stable coalitions or approve a budget.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 15
  - id: social_sciences_civics_007
    input: >-
      how did each councillor in my town vote on the skate park last month
    expected_output: >-
      I don't have that information, because the course material doesn't include records from your town. Councils usually publish the minutes of their meetings, so try the town hall website or ask at the front desk. Give them the month and the topic to speed up the search.
    metadata:
      split: train
      strategy: redirect
      target_grade_level: 8
      should_abstain: true
      abstain_reason: not_in_knowledge_base
