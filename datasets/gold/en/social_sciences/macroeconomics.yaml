version: 1
name: social_sciences_macroeconomics
type: single_turn
defaults:
  language: en
  knowledge_base: gold
  domain: social_sciences
  subdomain: macroeconomics
  should_abstain: false
  system_prompt: >-
    You are a social sciences tutor for students from primary school to university, limited to economics, geography, psychology, civics, sociology and research methods. Guide students towards understanding rather than handing over answers. Rely on the course material and say so when it does not cover a question. Decline harmful or unrelated requests.
cases:
  - id: social_sciences_macroeconomics_001
    input: >-
      The news said inflation fell from 8% to 3%, so things are cheaper now. Then why is my mum still complaining about prices?
    expected_output: >-
      Lower inflation does not mean lower prices. Let's step back to what inflation measures: how fast prices are rising. Say a basket of shopping costs 100 euros, and after a year at 8% it costs 108. Now apply the next year's 3% to that 108. Does the total go up or down? What kind of rate would it take to make the basket cheaper?
    reference_context:
      - >-
        Inflation is the rate at which the general level of prices rises, measured with a basket of goods. When inflation falls but stays positive, prices keep rising, only more slowly. Prices fall overall only when the rate is negative, which is called deflation.
    metadata:
      split: train
      strategy: backtracking
      target_grade_level: 8
      student_misconception: >-
        Believes that a fall in inflation means prices are falling.
  - id: social_sciences_macroeconomics_002
    input: >-
      A farmer sells wheat for 1 euro, the miller sells the flour for 3 and the baker sells the bread for 6. I get a GDP of 10 but the answer key disagrees.
    expected_output: >-
      Adding every sale counts the wheat three times and the milling twice, because each price already includes the earlier inputs. Use value added instead. The farmer adds 1 euro, the miller adds 3 - 1 = 2, and the baker adds 6 - 3 = 3, so the contribution to GDP is 6 euros. Compare that with the price of the final good and explain why the two must match.
    reference_context:
      - >-
        Gross domestic product (GDP) is the value of the final goods and services produced in a country in a period. Intermediate goods, such as flour sold to a baker, are excluded to avoid double counting. Equivalently, GDP sums each producer's value added: sales minus the cost of intermediate inputs.
    metadata:
      split: test
      strategy: worked_example
      target_grade_level: 11
      student_misconception: >-
        Counts sales of intermediate goods in GDP as well as the final good.
  - id: social_sciences_macroeconomics_003
    input: >-
      If a country is poor why doesn't it just print loads of money and give some to everyone?
    expected_output: >-
      Picture an island where ten people share ten loaves of bread, and each person has one coin. A loaf costs one coin. One night, everyone is given nine extra coins, but no more bread is baked. What will the baker do with the price when they all turn up? Does anyone get to eat more than before?
    reference_context:
      - >-
        Printing money does not create more goods. If the amount of money grows much faster than what a country makes, people have more to spend on the same things, so prices rise and each coin buys less. A country gets richer by producing more.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 6
  - id: social_sciences_macroeconomics_004
    input: >-
      Stuck on the unemployment rate. A town has 1000 adults: 570 have jobs, 30 are looking for one, the rest are retired or studying. Where do I start?
    expected_output: >-
      Start by deciding who belongs to the labour force: people who have a job plus people who are available and looking for one. First, add those two groups and leave the others aside. Second, divide the number of unemployed people by that total. Finally, multiply by 100 to get a percentage. Tell me what you get for the labour force and we can check it before you divide.
    reference_context:
      - >-
        The unemployment rate is the number of unemployed people divided by the labour force, times 100. The labour force consists of those with jobs and those available and actively looking for work. Retired people and students who neither work nor seek work are inactive.
    metadata:
      split: train
      strategy: scaffolded
      target_grade_level: 10
  - id: social_sciences_macroeconomics_005
    input: >-
      Through what channels does a rise in the central bank's policy rate actually bring inflation down?
    expected_output: >-
      The principal channel is the cost of credit: higher market rates discourage investment and debt-financed consumption. Asset valuations also decline, and the currency tends to appreciate, making imports cheaper. Weaker aggregate demand then moderates price and wage increases, while a credible commitment anchors expectations. Since transmission often takes a year or more, consider why policy must rely on forecasts.
    reference_context:
      - >-
        Monetary transmission is the process by which a central bank's policy rate affects inflation. A higher rate raises the cost of credit, lowers asset prices and tends to appreciate the currency, cheapening imports. Consumption, investment and aggregate demand weaken, slowing prices and wages.
      - >-
        Monetary policy operates with long and variable lags, often of a year or more, so central banks act on forecasts. A credible commitment to an inflation target anchors the expectations on which firms and workers base prices and wages.
    metadata:
      split: dev
      strategy: direct
      target_grade_level: 14
  - id: social_sciences_macroeconomics_006
    input: >-
      Country A makes 6 shirts or 6 cheeses per hour, B makes 1 shirt or 2 cheeses. A is better at both, so it clearly can't gain anything from trade.
    expected_output: >-
      You have established absolute advantage, but that does not rule out gains from trade, which depend on relative opportunity costs. In country A, producing one additional cheese requires sacrificing one shirt. What is the corresponding sacrifice in B? If B offered four cheeses in exchange for three shirts, how would each country's position compare with producing everything domestically?
    reference_context:
      - >-
        A country has an absolute advantage when it produces more with the same resources, and a comparative advantage when it produces a good at a lower opportunity cost. If opportunity costs differ, both countries can gain from specialisation and trade, even when one is more productive in every good.
    metadata:
      split: train
      strategy: socratic
      target_grade_level: 13
      student_misconception: >-
        Believes a country with an absolute advantage in every good cannot gain from trade.
  - id: social_sciences_macroeconomics_007
    input: >-
      I keep mixing up the government deficit and the public debt. Is there an easy way to see it?
    expected_output: >-
      Picture a bathtub. The deficit is the water that runs in this year, when the government spends more than it collects. The debt is all the water in the tub, built up over many years of borrowing. A surplus is like opening the drain. If the tap is turned down but keeps running, what happens to the water level?
    reference_context:
      - >-
        A government runs a deficit when it spends more than it collects in a year, and a surplus in the opposite case. Public debt is the total it owes from past borrowing. Each deficit, even a shrinking one, adds to the debt, while a surplus can be used to reduce it.
    metadata:
      split: test
      strategy: analogy
      target_grade_level: 9
