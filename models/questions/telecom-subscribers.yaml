# Model-labelled. The format is described in README.md.
classes:
  Subscriber: subscriber | customer | account holder = Nadia Ferro | Oakline Dental | Bram Visser | ACC-90417 | Joy Mutasa
  Business: Subscriber > business customer | corporate account
  Plan: plan | tariff | package = Unlimited Max | Flex 10 | Basic | Family Share | Pulse | IoT-S
  Handset: handset | phone | device = Pulse | Nova X2 | Kiro Fold | A15 Lite | Brick
  Agent: agent | employee | account manager = Tess Arnold | Yusuf Demir | Carla Pinto | Niko Laine
  Team: team | department | desk = Retention | Enterprise Sales | Billing | Support L2
  Line: line | subscription | contract
  Address: address | home address
relations:
  holder: Line > Subscriber; account holder | subscriber | held by | ~has line
  plan: Line > Plan; plan | on tariff | ~used by line
  handset: Line > Handset; handset | device | ~device on
  soldBy: Line > Agent; sold by | sales agent | ~sold
  msisdn: Line > text; phone number | msisdn | number = 555-0101 | 555-0156 | 555-0199
  status: Line > text; status | line state = active | suspended | cancelled | ported out
  activated: Line > date; activated | activation date | start dt
  ends: Line > date; contract end | commitment until | end dt
  data: Line > number; data used | data usage gb | traffic
  minutes: Line > number; call minutes | voice usage | mou
  fee: Plan > number; monthly fee | price | mrc
  allowance: Plan > number; data allowance | included gb | data cap
  speed: Plan > number; maximum speed | mbps | bandwidth
  roaming: Plan > text; roaming included | roaming = true | false
  payment: Plan > text; payment type | billing type = prepaid | postpaid
  maker: Handset > text; manufacturer | brand | make = Kiro | Sunwave | Altek
  screen: Handset > number; screen size | display inches
  balance: Subscriber > number; outstanding balance | amount due | arrears
  manager: Subscriber > Agent; account manager | looked after by | ~looks after
  referredBy: Subscriber > Subscriber; referred by | recommended by | ~referred
  address: Subscriber > Address; address | lives at | ~resident
  city: Address > text; city | town | locality = Utrecht | Braga | Tampere | Izmir
  postcode: Address > text; postcode | zip = 3511 | 4700 | 33100
  team: Agent > Team; team | works in | ~has agent
  lead: Team > Agent; team lead | headed by | ~heads
questions:
  - '"Nadia Ferro" -holder +plan = I''ve got Nadia Ferro on the phone. What package is she on? | nadia ferro tariff'
  - '"Bram Visser" -holder +msisdn = I need to call Bram Visser back, what''s his number? | bram visser msisdn'
  - '"555-0156" -msisdn +holder = Who does 555-0156 belong to? | account holder of 555-0156'
  - '"Joy Mutasa" -holder +plan +fee = What does Joy Mutasa pay us a month? | monthly fee of joy mutasa''s plan'
  - '"Oakline Dental" +address +city = Where is Oakline Dental based? I just need the town. | oakline dental city'
  - '"Braga" -city -address = We have an outage in Braga. Which customers live there? | braga subscribers'
  - '"Tampere" -city -address -holder +handset = What phones are people in Tampere using? | handsets on lines of tampere customers'
  - '"ACC-90417" +manager +team = Which desk looks after ACC-90417? | team of acc-90417''s account manager'
  - '"Carla Pinto" +team +lead = I want a word with whoever heads Carla Pinto''s team. Who''s that? | carla pinto''s team lead'
  - '"Flex 10" -plan +holder = We''re withdrawing Flex 10. Who do I have to write to? | customers on flex 10'
  - '"Niko Laine" -soldBy +holder = Who has Niko Laine signed up? | subscribers with a line sold by niko laine'
  - 'Team count = How many teams are there? | number of desks'
  - '"Oakline Dental" +manager ask("Tess Arnold") = Is Oakline Dental one of Tess Arnold''s accounts? | does tess arnold look after oakline dental'
  - "Plan show(max(+allowance)) = What's the most data we include in any package? | highest data cap"
  - 'Handset without(+maker "Kiro") sortdown(count(-handset)) = Rank the non-Kiro phones by how many lines use them, most first. | handsets not made by kiro, by line count descending'
  - '"Unlimited Max" -plan +handset top(count(back)) = Which phone is most popular on Unlimited Max? | commonest device among unlimited max lines'
  - 'Plan between(+speed, 50, 300) = Which tariffs top out between 50 and 300 Mbps? | plans with bandwidth 50 to 300'
  - '"IoT-S" -plan +holder count = How many customers take IoT-S? | number of subscribers with an iot-s line'
  - 'Subscriber with(+manager "Yusuf Demir") top(+balance) = Which of Yusuf Demir''s customers owes us most? | highest arrears among accounts looked after by yusuf demir'
  - 'Team lacks(+lead) = Which teams have nobody in charge? | desks without a team lead'
  - 'Line gt(+minutes, 2000) +holder = Who has a line with over 2,000 minutes of talking? | customers with voice usage above 2000 on a line'
  - '"Flex 10" -plan top(+activated, 3) = the last three Flex 10 lines we switched on | Which 3 flex 10 subscriptions were activated most recently?'
  - '"Retention" -team -soldBy count = How many lines has Retention sold? | count of subscriptions sold by agents in retention'
  - '"Tess Arnold" -manager show(sum(+balance), avg(+balance)) = How much do Tess Arnold''s accounts owe in total and on average? | sum and mean of amount due, customers of tess arnold'
  - '"Joy Mutasa" -holder +plan top(+allowance) = Which of Joy Mutasa''s packages has the most data included? | joy mutasa''s plan with the biggest allowance'
  - 'Handset lacks(-handset) = Which phones is nobody using? | devices on no line'
  - '"Nadia Ferro" -referredBy = Who did Nadia Ferro bring in? | customers recommended by nadia ferro'
  - '"Bram Visser" +referredBy = Who put Bram Visser on to us? | bram visser''s referrer'
  - '"Nadia Ferro" -referredBy ask = Has Nadia Ferro ever referred anybody? | did anyone join on nadia ferro''s recommendation'
  - "Subscriber top(count(-referredBy)) = Who's our best ambassador, with the most referrals? | subscriber who recommended the most others"
  - 'Plan lacks(+speed) show(it, +fee) = Which plans have no speed listed, and what do they cost? | tariffs missing mbps, with price'
  - '"Retention" +lead ask("Yusuf Demir") = Does Yusuf Demir run Retention? | is retention headed by yusuf demir'
  - 'Plan le(+fee, 20) count = How many packages can I offer someone with at most 20 a month to spend? | number of plans priced 20 or less'
  - 'Plan ge(+allowance, 30) with(+roaming "true") bottom(+fee) = My customer travels and needs roaming and at least 30 GB. What''s cheapest? | lowest priced tariff with roaming included and allowance 30 or more'
  - '"Pulse" +fee = How much is Pulse per month? | pulse mrc'
  - '"Pulse" +maker = Who makes the Pulse? | pulse brand'
  - '"Family Share" with(+roaming "true") ask = Can I use Family Share abroad at no extra cost? | does family share include roaming'
  - '"suspended" -status count = How many are suspended? | suspended ones, total'
  - '"prepaid" -payment = What do we offer as pay as you go? | list the prepaid ones'
  - '"postpaid" -payment top(+speed) = fastest postpaid | Which postpaid one has the highest bandwidth?'
  - '"ported out" -status with(+soldBy "Carla Pinto") = Which of the ones Carla Pinto sold have ported out? | ported out, sold by carla pinto'
  - '"Sunwave" -maker gt(+screen, 6.5) = Sunwaves bigger than 6.5 inches | What does sunwave make with a display over 6.5?'
  - '"cancelled" -status +plan top(count(back)) = Which plan do people cancel most? | tariff with the most cancelled lines'
  - "Line gt(+data, +plan +allowance) +holder = Who's gone over their data cap? | subscribers with a line using more than its plan's allowance"
  - 'Line top(+data, 10) show(+msisdn, +data) = Give me the phone number and usage of our ten heaviest data lines. | top 10 lines by gb used, msisdn and gb'
  - 'Line with(+status "active") lt(+ends, 2025-12) +holder = I''m planning a renewal campaign. Who has an active line ending before December 2025? | customers with active subscriptions whose commitment ends earlier than december 2025'
  - '"555-0199" -msisdn +ends = When is 555-0199 free to leave? | contract end for 555-0199'
  - 'Line eq(+activated, 2024-03) count = How many lines did we connect in March 2024? | activations in march 2024, count'
  - 'Line with(+status "active") bottom(+activated) +holder = Who has our oldest line that''s still active? | holder of the earliest activated active subscription'
  - 'Line +plan show(it, avg(back +data)) = How much data does a line burn on average on each tariff? | mean gb used per plan'
  - 'Line +status show(it, count(back)) = Give me a count of lines in each state. | subscriptions per status'
  - 'Agent top(count(-soldBy), 3) = Who are our three best sellers? | top 3 agents by lines sold'
  - 'Agent lacks(-soldBy) with(+team "Enterprise Sales") = Who in Enterprise Sales hasn''t sold a thing? | enterprise sales agents with no lines sold'
  - 'Business lacks(+manager) = Which corporate accounts has nobody been assigned to? | business customers without an account manager'
  - '"ACC-90417" ask(Business) = Is ACC-90417 a business customer? | acc-90417 corporate account?'
  - 'Subscriber isnt(Business) gt(count(-holder), 3) = Which private customers, not businesses, have more than three lines? | non-corporate subscribers with over 3 subscriptions'
  - 'Subscriber gt(+balance, 100) with(+address +city "Utrecht") count = How many people in Utrecht owe us more than 100? | count utrecht subscribers with arrears above 100'
  - 'Subscriber starts(+address +postcode, "35") = Which customers have a postcode beginning with 35? | subscribers whose zip starts "35"'
  - 'Subscriber lacks(-holder with(+status "active")) = Who no longer has any active line with us? | customers without an active subscription'
  - 'Subscriber with(-holder +plan "Basic") with(-holder +plan "IoT-S") = Who has both Basic and IoT-S? | accounts holding an iot-s line as well as a basic one'
  - 'Subscriber or(gt(+balance, 500), with(-holder +status "suspended")) = For collections I want anyone owing over 500 or with a suspended line. | subscribers with a suspended subscription or amount due above 500'
  - '"Basic"|"Flex 10":Plan top(+allowance) = Do I get more data with Basic or Flex 10? | bigger data cap, flex 10 vs basic'
  - '"Unlimited Max" show(diff(+fee, "Family Share")) = How much extra a month is Unlimited Max over Family Share? | unlimited max price minus family share'
  - 'Plan lt(+fee, "Family Share") = My caller finds Family Share too dear. What''s cheaper? | tariffs priced below family share'
  - 'Plan bottom(ratio(+fee, +allowance)) = Which package is the best value per gigabyte? | plan with the lowest fee divided by included gb'
  - '"Oakline Dental" -holder show(sum(+minutes)) = How long does Oakline Dental spend on the phone, all lines together? | total call minutes for oakline dental'
  - '"Oakline Dental" -holder show(+msisdn, +plan, +status) = Pull up Oakline Dental''s lines with number, plan and status. | msisdn, tariff and state of each oakline dental subscription'
  - 'Line lacks(+handset) count = How many of our lines are SIM only, with no phone attached? | count subscriptions without a device'
  - '"Bram Visser" -holder +handset +maker = What make of phone does Bram Visser have? | brand of bram visser''s device'
  - '"Joy Mutasa" connect("Niko Laine":Agent) = How does Joy Mutasa know Niko Laine? | joy mutasa niko laine connection'
  - '"Nova X2" describe = What can you tell me about the Nova X2? | nova x2 specs'
  - '"Billing" -team not("Tess Arnold") = Who''s in Billing other than Tess Arnold? | billing agents except tess arnold'
  - '"Nova X2":Handset none = How long does the Nova X2''s battery last? | is the nova x2 waterproof'
  - '"Nadia Ferro" none = What''s Nadia Ferro''s date of birth? | is nadia ferro likely to churn'
  - 'Line with(+status "cancelled") none = Why were the cancelled lines given up? | exit fees charged on cancelled subscriptions'
  - 'Plan none = Which plan includes the most text messages? | what tariff would you recommend for my gran'
  - '"Izmir" -city -address none = How good is the signal for our Izmir customers? | emails of subscribers in izmir'
  - 'Agent none = Which agent has the shortest call handling time? | who among the agents works nights'
  - '"Brick" -handset none = What are the SIM serials of the lines using a Brick? | dropped calls on brick lines'
