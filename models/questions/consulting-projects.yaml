# Model-labelled. The format is described in README.md.
classes:
  Project: project | engagement | mandate = Lighthouse | ERP Rollout Wave 2 | P-8812 | Phoenix | Cost Reset | Orion
  Consultant: consultant | employee | adviser = Farah Naderi | Hugo Lindt | Mei Sandoval | Declan Roe | Zora Petrov
  Partner: Consultant > partner | equity partner
  Freelancer: Consultant > freelancer | subcontractor
  Client: client | customer | account = Orion | Banco Litoral | Hexa Rail | Tamsin Health | UVW Group
  Practice: practice | department | service line = Strategy | Digital | Risk Advisory | People & Change
  Topic: topic | expertise | subject = Pricing | Due Diligence | Cybersecurity | Lean | Cloud Migration
  Assignment: assignment | staffing | booking
  Rate: rate | rate card | fee rate
relations:
  client: Project > Client; client | for customer | commissioned by | ~commissioned
  lead: Project > Consultant; project lead | engagement manager | led by | ~leads
  topic: Project > Topic; topic | about | ~subject of
  budget: Project > number; budget | agreed fee | planned cost
  spent: Project > number; actual cost | spent | actuals
  rating: Project > number; client satisfaction | csat | feedback score
  start: Project > date; start date | kickoff | began
  end: Project > date; end date | finish | wrap up date
  status: Project > text; status | phase = proposed | running | paused | completed
  billing: Project > text; billing model | contract type = fixed price | time and materials | retainer | pro bono
  who: Assignment > Consultant; consultant | assignee | ~staffed as
  project: Assignment > Project; project | booked on | ~has assignment
  hours: Assignment > number; hours | hours booked | hrs
  role: Assignment > text; role | function = analyst | reviewer | architect | coach
  practice: Consultant > Practice; practice | member of | ~members
  manager: Consultant > Consultant; manager | reports to | ~manages
  expertise: Consultant > Topic; expertise | knows about | ~experts
  rate: Consultant > Rate; rate | charge out rate | ~rate of
  amount: Rate > number; amount per day | daily amount | amt
  currency: Rate > text; currency | ccy = EUR | GBP | CHF
  utilisation: Consultant > number; utilisation | billable pct | util
  joined: Consultant > date; joined | hire date
  sector: Client > text; sector | industry = banking | transport | healthcare | government
  revenue: Client > number; revenue | turnover | annual sales
questions:
  - '"Lighthouse" -project +who = Who''s working on Lighthouse? | lighthouse team'
  - '"Farah Naderi" -who +project = What is Farah Naderi staffed on? | farah naderi''s engagements'
  - '"Hugo Lindt" +rate +amount = My client asks what a day of Hugo Lindt costs. | hugo lindt day rate'
  - '"Banco Litoral" -client -project +who = I''m pitching to Banco Litoral. Which of us has worked for them? | consultants staffed on banco litoral projects'
  - '"Mei Sandoval" -who +project +client = Which customers has Mei Sandoval worked for? | clients of the engagements mei sandoval is booked on'
  - '"Pricing" -expertise = I''ve got a Pricing question from a client, who''s our go-to? | pricing experts'
  - '"Due Diligence" -topic +client = I need references for Due Diligence. Who have we done it for? | clients with due diligence mandates'
  - '"Declan Roe" -who +project +client +sector = Which industries has Declan Roe seen on his assignments? | sectors of the clients declan roe was staffed for'
  - '"P-8812" +lead +practice = Which service line does the person running P-8812 belong to? | practice of p-8812''s lead'
  - '"Cybersecurity" -expertise bottom(+rate +amount) = Money is tight. Who''s our cheapest Cybersecurity person? | cybersecurity expert with the lowest day rate'
  - '"Cloud Migration" -expertise bottom(+utilisation) = Which Cloud Migration expert has the most time on their hands? | least utilised consultant who knows cloud migration'
  - '"Cloud Migration" -expertise count = How many of us know Cloud Migration? | cloud migration expert headcount'
  - '"Strategy" -practice show(avg(+utilisation)) = How busy is Strategy on average? | mean billable pct in strategy'
  - '"People & Change" -practice count = How big is People & Change? | number of consultants in people & change'
  - 'Practice with(-practice +expertise "Cybersecurity") = Which practices have someone who knows Cybersecurity? | service lines with cybersecurity expertise'
  - '"Hugo Lindt" -who +project top(+start) = What''s the most recent project Hugo Lindt was staffed on? | latest-starting engagement among hugo lindt''s assignments'
  - 'Consultant sort(+utilisation) show(it, +utilisation) = List everyone with their utilisation, idlest first. | consultants and billable pct ascending'
  - '"ERP Rollout Wave 2" show(+lead, +client, +status) = Who leads ERP Rollout Wave 2, who is it for and where does it stand? | erp rollout wave 2 lead, client, status'
  - '"Lean" -expertise lacks(+rate) = Which Lean experts don''t have a rate yet? | lean people missing a rate card'
  - '"P-8812" -project top(+hours, 3) +who = Whose are the three biggest bookings on P-8812? | consultants on the top 3 p-8812 assignments by hours'
  - '"Phoenix" -project show(sum(+hours)) = How much time have we sunk into Phoenix? | total hours booked on phoenix'
  - 'Assignment with(+who "Zora Petrov") with(+project "Cost Reset") +role = What does Zora Petrov do on Cost Reset? | zora petrov''s function in cost reset'
  - '"Hugo Lindt" +manager -manager others = Who has the same boss as Hugo Lindt? | hugo lindt''s peers under his manager'
  - 'Topic lt(count(-expertise), "Cybersecurity") = In which topics do we have fewer experts than in Cybersecurity? | subjects known by fewer consultants than cybersecurity'
  - '"Digital" -practice -lead without(+billing "fixed price") count = How many projects led by Digital people aren''t fixed price? | count non fixed price engagements whose lead is in digital'
  - '"Tamsin Health" -client ask("Cost Reset") = Is Cost Reset for Tamsin Health? | did tamsin health commission cost reset'
  - 'Freelancer show(it, +rate +amount, +rate +currency) = Give me our freelancers with their daily amount and its currency. | subcontractors, day rate, ccy'
  - 'Topic show(it, count(-topic)) = How many projects have we done on each subject? | engagement count per topic'
  - '"Cybersecurity" -expertise gt(+rate +amount, avg) = Which Cybersecurity experts charge more than their average? | above-mean day rates among people who know cybersecurity, who'
  - '"Farah Naderi" connect("Hexa Rail":Client) = Does Farah Naderi have an in at Hexa Rail? Show me how. | how is farah naderi connected to hexa rail'
  - '"Zora Petrov" +expertise ask("Cybersecurity") = Could I put Zora Petrov forward as a Cybersecurity expert? | does zora petrov know cybersecurity'
  - "Topic lacks(-topic) -expertise = Who has expertise we've never sold a project on? | experts in subjects with no engagements"
  - 'Client count = How many clients are on our books? | customer total'
  - '"P-8812" +client +revenue = How big is the P-8812 customer by turnover? | annual sales of the client behind p-8812'
  - '"Orion" +budget = What fee did we agree for Orion? | orion budget'
  - '"Orion" +sector = What line of business is Orion in? | orion industry'
  - '"Orion" -client show(avg(+budget), min(+start)) = What''s the average budget of our work for Orion, and when did the first of it begin? | projects commissioned by orion, mean fee and earliest kickoff'
  - '"paused" -status = What''s on hold? | list the paused ones'
  - '"pro bono" -billing count = How many are we doing pro bono? | number of pro bono ones'
  - '"running" -status top(+budget) = What''s the biggest thing we have running, by fee? | running one with the highest budget'
  - '"retainer" -billing with(+client "UVW Group") = Which retainers do we have with UVW Group? | uvw group, the retainer ones'
  - '"completed" -status lt(+rating, 3) +lead = Who led the completed ones that scored under 3? | leads of finished engagements with csat below three'
  - '"government" -sector -client count = How many projects have we had in government? | count of engagements for public sector clients'
  - 'Project gt(+spent, +budget) = Where have we blown the budget? | projects with actuals above the agreed fee'
  - "Project top(diff(+spent, +budget)) +lead = Who's in charge of our worst overrun? | lead of the project with the largest actual cost minus budget"
  - '"Lighthouse" show(diff(+budget, +spent)) = How much money have I got left on Lighthouse? | lighthouse budget minus actuals'
  - 'Project top(diff(+end, +start)) = Which engagement dragged on longest? | project with the most days between kickoff and finish'
  - "Project eq(+start, 2024) show(sum(+budget)) = What's the total fee of everything we kicked off in 2024? | sum of budgets, start date 2024"
  - 'Project lt(+end, 2025-06) with(+status "running") +client = Which clients have running projects due to wrap up before June 2025? | customers of running engagements with end date earlier than june 2025'
  - 'Project lacks(-project) with(+status "proposed") = Which proposals have nobody lined up? | proposed projects with no assignments'
  - "Consultant lacks(-who) = Who's on the bench with no assignment? | advisers not staffed on anything"
  - 'Partner top(sum(-lead +budget)) = Which partner leads the most business by total fee? | equity partner with the highest summed budget of led projects'
  - '"Declan Roe" ask(Partner) = Has Declan Roe made partner? | is declan roe an equity partner'
  - 'Consultant isnt(Freelancer) gt(+utilisation, 90) = Freelancers aside, who is more than 90 percent booked? | non-subcontractors with util over 90'
  - 'Consultant with(+expertise "Lean") with(-who +project +client +sector "healthcare") = For a hospital bid I need someone who knows Lean and has been staffed for a healthcare client. | lean experts with assignments in healthcare'
  - 'Consultant with(+expertise "Pricing") with(+expertise "Due Diligence") lt(+rate +amount, 1500) = Who can do both Pricing and Due Diligence for under 1,500 a day? | experts in due diligence and pricing with rate below 1500'
  - 'Consultant with(+rate +currency "GBP") count = How many of us bill in pounds? | count consultants with a GBP rate'
  - 'Consultant +practice show(it, avg(back +rate +amount)) = What does each practice charge per day on average? | mean day rate by service line'
  - 'Project +client top(sum(back +budget), 5) = Who are our five best customers by total fees? | top 5 clients by summed project budget'
  - 'Assignment +role show(it, sum(back +hours)) = Split the booked hours by role. | total hrs per function'
  - 'Client gt(count(-client), 1) = Which clients have hired us more than once? | customers with multiple engagements'
  - 'Client top(avg(-client +rating)) = Which customer is happiest with us on average? | client with the best mean csat'
  - 'Client or(with(+sector "banking"), gt(+revenue, 500000000)) = Show clients that are banks or turn over more than 500 million. | customers with revenue above 500,000,000 or in banking'
  - '"Risk Advisory" -practice bottom(+joined) = Who''s the old hand in Risk Advisory, here the longest? | earliest joiner in risk advisory'
  - 'Consultant between(+joined, 2021, 2023) has(-lead) = Who joined between 2021 and 2023 and already leads a project? | engagement managers hired 2021 to 2023'
  - '"Farah Naderi"|"Mei Sandoval":Consultant top(+rate +amount) = Who''s more expensive, Farah Naderi or Mei Sandoval? | higher day rate, mei sandoval vs farah naderi'
  - '"Zora Petrov" -who +project -project +who others = Who has worked with Zora Petrov? | people staffed on the same projects as zora petrov'
  - '"Phoenix" +topic -expertise without(-who +project "Phoenix") = Phoenix needs reinforcements. Who knows its subject and isn''t on it yet? | experts in phoenix''s topic not staffed on phoenix'
  - '"Lighthouse" -project with(+role "reviewer") +who = Who checks our work on Lighthouse as reviewer? | lighthouse reviewer'
  - 'Project between(+budget, 100000, 250000) with(+topic "Lean") = I need Lean case studies in the 100,000 to 250,000 fee range. | lean projects with budget between 100000 and 250000'
  - '"Cost Reset" describe = Fill me in on Cost Reset. | cost reset overview'
  - '"Hexa Rail" -client with(+status "running") ask = Are we doing anything for Hexa Rail that''s running? | any running hexa rail engagement?'
  - '"Hexa Rail":Client none = Who is the CFO at Hexa Rail? | where are hexa rail''s offices'
  - '"Lighthouse" none = Where can I find the Lighthouse slides? | will lighthouse be extended'
  - 'Consultant none = Which consultants speak Portuguese? | who flew the most miles'
  - '"Farah Naderi" none = What''s Farah Naderi''s phone number? | does farah naderi have an mba'
  - 'Project with(+status "paused") none = Why are the paused projects on hold? | when will the paused engagements restart'
  - '"Digital" -practice none = Who in Digital has security clearance? | ages of the digital consultants'
  - 'Freelancer none = Which agency do our freelancers come through? | should we use fewer subcontractors'
