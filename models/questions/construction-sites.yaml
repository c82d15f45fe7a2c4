# Model-labelled. The format is described in README.md.
classes:
  Site: site | construction site | project | job
  Firm: contractor | firm | builder
  Subcontractor: Firm > subcontractor | sub
  Worker: worker | operative | crew member
  Apprentice: Worker > apprentice | trainee
  Shift: timesheet entry | shift | time record
  Delivery: delivery | shipment | goods receipt
  Incident: incident | accident | safety report
relations:
  siteId: Site > number; site id | id | job no
  siteName: Site > text; site name | project name | name = Canal Wharf | Block C7 | Northgate Bridge | Keystone | Elm Street Depot
  city: Site > text; city | town | location = Glasgow | Bristol | Cork | Derby
  phase: Site > text; status | phase | stage = planned | active | suspended | completed
  budget: Site > number; budget | contract value | approved amt
  spent: Site > number; cost to date | actual cost | spent
  floors: Site > number; storeys | floors | no of levels
  started: Site > date; start date | ground broken | commenced
  due: Site > date; planned completion | due date | handover
  main: Site > Firm; main contractor | gc id | built by | ~projects
  firmName: Firm > text; company name | name | firm nm = Doyle Brothers | RKM Civil | Keystone | Granite | Ashby Scaffolding Ltd
  workerId: Worker > number; worker id | id | badge no
  workerName: Worker > text; name | full name = Sean Doherty | Ola Nowak | Ravi Menon | Carla Dias | Mick Stone
  trade: Worker > text; trade | occupation | craft = bricklayer | electrician | carpenter | crane operator
  dayRate: Worker > number; day rate | daily wage | pay rate
  inducted: Worker > text; safety induction | inducted = yes | no
  employer: Worker > Firm; employer | firm id | works for | ~workforce
  worker: Shift > Worker; worker | logged by | ~timesheets
  shiftSite: Shift > Site; site | charged to | ~labour records
  hours: Shift > number; hours | hours worked | hrs
  deliveredTo: Delivery > Site; delivered to | site id | ~deliveries
  material: Delivery > text; material | goods | matl = concrete | rebar | timber | gravel
  tonnes: Delivery > number; weight | tonnes | net wt
  incidentSite: Incident > Site; site | occurred at | ~incidents
  severity: Incident > text; severity | classification = near miss | minor | serious
  happened: Incident > date; incident date | occurred on | inc dt
questions:
  - "Site show(+siteName, +floors) = List each project's name and how many storeys it has. | site names with floor counts"
  - 'Incident with(+severity "near miss") count = How many close calls have been reported? | near miss count'
  - 'Apprentice +workerName = Who are our apprentices? | trainee names'
  - 'Delivery with(+deliveredTo +phase "suspended") without(+material "concrete") show(+material, +tonnes) = Material and weight of non-concrete deliveries to suspended sites | for jobs that are on hold, show goods and tonnes of each shipment other than concrete'
  - 'Delivery top(+tonnes) +material = What was in the heaviest delivery? | material of the shipment with the top net wt'
  - 'Delivery gt(+tonnes, 25) +deliveredTo +siteName = Which sites have taken a load of over 25 tonnes? | projects with a delivery heavier than 25'
  - "Incident show(+happened, +incidentSite +main +firmName) = For every incident, the date and the name of the site's main contractor | accident dates alongside which builder ran the job"
  - 'Site with(+phase "active") count = How many sites are live at the moment? | number of active projects'
  - 'Delivery with(+material "concrete") sortdown(+tonnes) show(+deliveredTo +siteName, +tonnes) = Concrete deliveries, heaviest first, with site name and weight | show project name and tonnes for each concrete shipment in descending order of weight'
  - "Shift lacks(+shiftSite) count = How many timesheet entries aren't charged to a site? | count shifts with no project"
  - 'Firm +firmName = Which contractors are on the books? | list all firms'
  - "Worker lacks(+inducted) show(+workerName, +trade) = Name and trade of workers whose induction field is blank | who has no safety induction value recorded, and what's their occupation"
  - 'Worker with(+trade "electrician") show(avg(+dayRate)) = What do we pay a spark per day on average? | mean day rate for electricians'
  - 'Incident with(+severity "serious") +incidentSite +siteName = Where have there been serious accidents? | sites with an incident classed serious'
  - 'Site top(count(-deliveredTo), 3) +siteName = Which three sites get the most deliveries? | top 3 projects by shipment count'
  - 'Site contains(+siteName, "Bridge") +due = When are the projects with Bridge in the name due to finish? | handover dates, site name containing "bridge"'
  - "Incident show(min(+happened), max(+happened)) = Dates of the first and the latest incident | what's the earliest and most recent accident date"
  - '"Sean Doherty" -workerName +trade = What does Sean Doherty do? | sean doherty''s craft'
  - 'Site top(sum(-deliveredTo +tonnes)) +siteName = Which site has received the most material by weight? | project with the highest total tonnes delivered'
  - 'Shift gt(+hours, 12) count = How many shifts ran over twelve hours? | number of time records above 12 hrs'
  - 'Delivery lacks(+tonnes) +material = What materials came in without a weight recorded? | goods on shipments missing net wt'
  - '"Canal Wharf" -siteName -incidentSite ask = Has there been any accident at Canal Wharf? | canal wharf, any safety reports?'
  - "Worker show(max(+dayRate)) = What's the highest day rate? | max daily wage"
  - 'Shift gt(+hours, 10) +shiftSite show(+siteName, count(back)) = For each site name, how many shifts were longer than 10 hours? | count of timesheet entries over ten hours, by project name'
  - 'Incident +severity show(it, count(back)) = incident totals by severity | How many safety reports fall in each classification?'
  - 'Site bottom(+budget) -deliveredTo +material = What has been delivered to the project with the smallest budget? | materials received by the lowest contract value job'
  - 'Delivery without(+material "concrete") +material top(count(back)) = After concrete, which material is delivered most often? | most frequent goods on shipments, not counting concrete'
  - 'Incident gt(+happened, 2024-01-15) show(+incidentSite +siteName, +severity) = Site name and severity for incidents after 15 January 2024 | accidents later than 2024-01-15, where and how bad'
  - "Firm lacks(-main) +firmName = Which firms aren't main contractor on anything? | builders leading no project"
  - 'Worker with(+trade "bricklayer") top(+dayRate) +workerName = Who''s our most expensive brickie? | bricklayer on the highest pay rate'
  - 'Site le(sum(-shiftSite +hours), 500) +siteName = Which sites have no more than 500 hours booked in total? | projects with summed labour hrs of 500 or less'
  - 'Worker lacks(-worker) count = How many operatives have never logged a shift? | workers with no timesheets, count'
  - 'Worker top(sum(-worker +hours)) +workerName = Who has put in the most hours? | crew member with the highest total hrs'
  - 'Incident lacks(+severity) +happened = When did the unclassified incidents happen? | dates of safety reports with no severity'
  - 'Worker between(+dayRate, 150, 220) count = How many workers are on 150 to 220 a day? | headcount with daily wage between 150 and 220'
  - 'Worker with(+inducted "no") show(+workerId, +workerName) = Badge number and name of everyone who hasn''t been inducted | who still needs their safety induction? id and name'
  - 'Delivery +material show(it, sum(back +tonnes)) = total tonnage per material | How much of each kind of goods has been delivered, by weight?'
  - "Site ge(+floors, 10) show(max(+budget)) = What's the largest budget among buildings of ten storeys or more? | max contract value where floors is at least 10"
  - 'Firm has(-employer gt(+dayRate, 400)) +firmName = Which firms employ someone on more than 400 a day? | contractors with a worker whose rate is above 400'
  - "Firm show(+firmName, count(-employer)) = Each company's name and how many people it employs | workforce size by firm name"
  - '"Block C7" -siteName -incidentSite show(+happened, +severity) = Give me the date and severity of each incident on Block C7. | block c7 accident log, when and classification'
  - 'Site with(+city "Glasgow") without(+siteName "Canal Wharf") +siteName = What have we got in Glasgow other than Canal Wharf? | glasgow projects except canal wharf'
  - 'Delivery with(+material "rebar") show(min(+tonnes)) = What''s the smallest rebar load we''ve had, in tonnes? | min weight of a rebar shipment'
  - 'Subcontractor count = How many subs do we use? | subcontractor count'
  - 'Site gt(count(-deliveredTo), 20) none = Which of the sites with over 20 deliveries have a tower crane permit? | floor area of projects with more than twenty shipments'
  - 'Site or(with(+phase "suspended"), gt(+spent, +budget)) +siteName = Which projects are suspended or over budget? | sites either on hold or with actual cost above contract value'
  - 'Subcontractor -employer +trade = What trades do the subcontractors provide? | occupations of people employed by subs'
  - 'Site gt(+spent, +budget) +main +firmName = Which main contractors have gone over budget? | builders on jobs where spend exceeds the approved amount'
  - 'Site top(diff(+budget, +spent)) +siteName = Which project has the most budget left? | site with the largest budget minus cost to date'
  - 'Site top(diff(+due, +started)) +siteName = Which job has the longest programme from start to planned completion? | project with the widest gap between commenced and handover'
  - '"Northgate Bridge" -siteName +main +firmName = Who''s building Northgate Bridge? | northgate bridge gc'
  - '"Ola Nowak" -workerName -worker +shiftSite +siteName = Where has Ola Nowak been working? | sites ola nowak booked time to'
  - '"Elm Street Depot" -siteName -shiftSite +worker +workerName = Who has worked at Elm Street Depot? | elm street depot crew'
  - '"Canal Wharf" -siteName -shiftSite +worker +employer +firmName = Which companies have had people on Canal Wharf? | employers of the canal wharf labour'
  - '"Ravi Menon" -workerName +employer +firmName = Who does Ravi Menon work for? | ravi menon''s firm'
  - '"RKM Civil" -firmName -main +city = In which towns is RKM Civil building? | locations of rkm civil''s projects'
  - '"Keystone" -firmName -employer count = How many people does Keystone employ? | size of keystone''s workforce'
  - '"Keystone" -siteName +floors = How many storeys is Keystone? | keystone no of levels'
  - '"Block C7" -siteName +started = When did we break ground on Block C7? | block c7 commenced'
  - '"Block C7" -siteName +spent = How much has Block C7 cost so far? | actual spend to date on block c7'
  - '"Canal Wharf"|"Keystone" -siteName bottom(+due) +siteName = Which is due to finish first, Canal Wharf or Keystone? | earlier handover, keystone or canal wharf'
  - "Site top(+floors) show(+siteName, +city) = What's our tallest building and what town is it in? | name and city of the project with the most storeys"
  - 'Site lt(+due, 2025) without(+phase "completed") +siteName = Which jobs were due before 2025 and still aren''t finished? | non-completed sites with planned completion earlier than 2025'
  - 'Site lacks(-incidentSite) +siteName = Which sites have a clean safety record? | projects with no incidents'
  - 'Shift with(+worker +workerName "Carla Dias") with(+shiftSite +siteName "Canal Wharf") show(sum(+hours)) = How many hours has Carla Dias done at Canal Wharf? | total hrs, carla dias on canal wharf'
  - 'Site with(-deliveredTo +material "timber") with(-deliveredTo +material "gravel") +siteName = Which sites have had both timber and gravel? | projects that received gravel as well as timber'
  - '"Mick Stone" -workerName with(+inducted "yes") ask = Has Mick Stone had his induction? | is mick stone inducted'
  - '"Granite" -firmName ask(Subcontractor) = Is Granite a subcontractor? | granite, are they a sub'
  - "Site eq(+siteId, 4402) show(+siteName, +phase) = name and status of job 4402 | What's site id 4402 called and what stage is it at?"
  - 'Worker eq(+workerId, 318) +employer +firmName = Who employs badge 318? | company for worker id 318'
  - "Site +city show(it, avg(back +budget)) = average contract value by town | In each city, what's the mean project budget?"
  - 'Worker isnt(Apprentice) lt(+dayRate, avg) +workerName = Among the non-apprentices, who earns less than their average? | leaving out trainees, workers below the mean day rate'
  - 'Site ge(count(-incidentSite eq(+happened, 2023)), 3) +siteName = Which sites had at least three incidents in 2023? | projects with 3 or more accidents during 2023'
  - '"Doyle Brothers" -firmName -main gt(+budget, 1500000) count = How many Doyle Brothers projects are worth more than 1.5 million? | count jobs built by doyle brothers with budget over 1,500,000'
  - '"Northgate Bridge" -siteName none = Who is the architect for Northgate Bridge? | will northgate bridge finish on time'
  - 'Incident with(+severity "serious") none = What caused the serious incidents? | who was injured in the serious accidents'
  - 'Delivery with(+material "timber") none = Which haulier brought the timber deliveries? | invoice amounts for timber shipments'
  - 'Worker none = Who is the oldest worker? | operatives who are first aiders'
  - '"Ashby Scaffolding Ltd" -firmName none = When does Ashby Scaffolding Ltd''s insurance expire? | vat number ashby scaffolding ltd'
  - 'Site none = Which site has had the most noise complaints? | projects on contaminated land'
