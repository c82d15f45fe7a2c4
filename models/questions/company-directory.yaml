# Model-labelled. The format is described in README.md.
classes:
  Employee: employee | staff member | person | worker
  Contractor: Employee > contractor | freelancer
  Department: department | team | unit
  Office: office | location | branch
  Project: project | initiative
  Assignment: assignment | allocation | staffing record
relations:
  empId: Employee > number; id | employee id | emp no
  firstName: Employee > text; first name | fname | given name = Ada | Mateo | Priya | Grace | Will | Jordan
  lastName: Employee > text; last name | surname | lname = Okonkwo | Lindqvist | Baker | De Souza | Tanaka | Phoenix
  jobTitle: Employee > text; job title | position | job = engineer | analyst | accountant | designer | recruiter
  sex: Employee > text; sex | gender = F | M
  salary: Employee > number; salary | annual pay | base sal
  born: Employee > date; date of birth | dob | birth date
  hired: Employee > date; hire date | start date | joined on
  manager: Employee > Employee; reports to | manager | mgr id | ~direct report
  dept: Employee > Department; department | dept id | works in | ~has member
  office: Employee > Office; office | office id | based at | ~houses
  deptName: Department > text; name | department name | dname = Sales | Legal | Research | Customer Care | IT Ops
  deptBudget: Department > number; budget | annual budget | dept budget
  head: Department > Employee; head | head id | led by | ~heads
  city: Office > text; city | town | office city = Lisbon | Toronto | Nairobi | Phoenix | Kuala Lumpur
  desks: Office > number; desks | seat capacity | num seats
  rent: Office > number; rent | monthly rent | lease cost
  projName: Project > text; title | project name | pname = Atlas | CRM-2 | Blue Harbour | Payroll Migration | Spark
  projStatus: Project > text; status | state | proj status = active | on hold | completed | cancelled
  deadline: Project > date; deadline | due date | target end
  owner: Project > Department; owning department | sponsor dept | ~sponsors
  assignee: Assignment > Employee; employee | emp id | assignee | ~has assignment
  project: Assignment > Project; project | proj id | assigned to | ~staffed by
  hours: Assignment > number; hours | weekly hours | hrs per wk
questions:
  - '"Ada" -firstName +salary = How much does Ada make? | ada''s pay'
  - '"Okonkwo" -lastName +manager +lastName = What''s the surname of Okonkwo''s boss? | last name of whoever okonkwo reports to'
  - '"Priya" -firstName -assignee +project +projName = what is Priya working on | Name the projects priya is staffed to.'
  - '"Atlas" -projName -project +assignee show(+firstName, +lastName) = Who''s on Atlas? First and last names please. | full names of the people working on atlas'
  - '"Legal" -deptName -dept +office +city = Which cities does Legal have people in? | where do the legal folks sit'
  - '"Tanaka" -lastName +office +city = Where would I find Tanaka? | tanaka''s city'
  - '"Spark" -projName +owner +head +lastName = surname of the head of the team behind Spark | Spark is sponsored by some department; what''s the last name of the person who runs it?'
  - '"Mateo" -firstName +dept +deptName = which team is Mateo in | Could you tell me mateo''s department?'
  - '"Lindqvist" -lastName -manager +firstName = first names of Lindqvist''s direct reports | Who works under lindqvist? Given names only.'
  - 'Project top(+deadline) +projName = Which project is due last? | title of the initiative with the latest deadline'
  - "Employee show(+lastName, +salary) = everyone's surname and pay | List the last name and salary of all staff."
  - 'Office top(+desks) +city = Where is our biggest office by seats? | city of the office with most desks'
  - 'Department show(min(+deptBudget), max(+deptBudget)) = smallest and largest department budget | What are the minimum and maximum budgets across teams?'
  - 'Department lt(count(-dept), avg) +deptName = Which departments have fewer people than average? | teams with below-average headcount'
  - 'Assignment top(+hours) +assignee +lastName = surname of the person on the single heaviest assignment | Whose allocation has the most weekly hours? Last name.'
  - '"Research" -deptName -owner count = How many projects does Research sponsor? | number of initiatives owned by research'
  - "Assignment show(+project +projName, +assignee +lastName, +hours) = all allocations with project title, surname and hours | For every assignment give the project name, the employee's last name and the weekly hours."
  - "Employee +jobTitle top(count(back)) = What's the most common job here? | position held by the most people"
  - 'Employee count = total headcount | How many people work for us?'
  - 'Office lacks(+desks) +city = Which offices have no desk count recorded? Give the city. | cities of locations with seat capacity missing'
  - 'Employee with(+sex "F") show(avg(+salary)) = What do women earn on average? | mean pay of female staff'
  - '"Lisbon" -city -office show(sum(+salary)) = total wage bill for Lisbon | What do the salaries of everyone based in lisbon add up to?'
  - 'Employee eq(+empId, 4471) show(+firstName, +lastName) = first and last name of employee 4471 | Who has id 4471? Full name.'
  - 'Department lacks(+head) +deptName = which teams have nobody in charge | departments without a head'
  - 'Project lacks(-project) +projName = Which projects have no one assigned? | unstaffed initiatives'
  - 'Project show(+projName, +projStatus) = List every project title with its status. | project names and where each one stands'
  - 'Project with(+projStatus "active") -project +assignee count = How many people are on active projects? | number of staff assigned to something that''s currently running'
  - 'Department sortdown(+deptBudget) +deptName = department names by budget, largest first | Order the teams from best funded to worst.'
  - 'Project lacks(+deadline) count = how many projects are missing a due date | Count the initiatives with no deadline.'
  - 'Employee ge(+born, 1995) +firstName = first names of those born in 1995 or later | Give me given names for staff whose dob is 1995 onwards.'
  - 'Employee show(min(+hired)) = When did we make our first hire? | earliest start date'
  - 'Employee bottom(+hired) show(+firstName, +lastName) = Who has been here longest? Full name. | first name and surname of our longest-serving employee'
  - 'Employee bottom(+born) +jobTitle = What does the oldest employee do? | job title of the eldest staff member'
  - 'Employee top(+born, 3) +firstName = first names of the three youngest people | Who are our 3 youngest? Just given names.'
  - 'Employee or(lt(+born, 1970), with(+manager +lastName "Okonkwo")) +lastName = surnames of people born before 1970 or reporting to Okonkwo | Last names, please, of anyone who is managed by okonkwo or has a birth date earlier than 1970.'
  - 'Employee is(Contractor) +office show(+city, +desks) = city and desk count of the offices that host contractors | For locations where freelancers are based, show the town and the number of seats.'
  - 'Employee starts(+lastName, "De") +firstName = first names of people whose surname starts with De | Last name begins "De", what are their given names?'
  - 'Project contains(+projName, "Migration") +deadline = When are the projects with Migration in the title due? | deadlines for anything whose project name contains "migration"'
  - 'Project +projStatus show(it, count(back)) = project count by status | How many initiatives are there in each state?'
  - 'Department top(+head +salary) +deptName = Which department has the best paid head? | team whose leader earns most'
  - "Office gt(sum(-office +salary), 1500000) +city = cities where the office's salaries total more than 1.5 million | In which city does an office have a payroll above 1,500,000?"
  - 'Department bottom(count(-dept), 3) +deptName = three smallest teams by headcount | Name the 3 departments with the fewest employees.'
  - 'Office top(count(-office)) +city = Which city has our most heavily staffed office? | town of the location with most employees'
  - "Department show(+deptName, count(-dept)) = headcount per department name | Give each team's name and how many people are in it."
  - "Office bottom(ratio(+rent, +desks)) +city = Where is rent per desk lowest? | city of the office that's cheapest per seat"
  - 'Office gt(count(-office), +desks) +city = In which cities does the office have more people than desks? | offices where headcount exceeds seats, city only'
  - 'Employee +jobTitle show(it, avg(back +salary)) = average pay for each position | What does each job earn on average?'
  - "Employee lacks(-assignee) +lastName = surnames of people not on any project | Who's on the bench with no assignment? Last names."
  - 'Employee gt(+salary, +manager +salary) +lastName = Who earns more than their own boss? Surnames. | last names of staff paid above their manager'
  - 'Employee with(+dept +deptName "Sales") gt(+hired, 2020) +firstName = first names of Sales people who joined after 2020 | Who in sales was hired later than 2020? Given names will do.'
  - 'Employee with(+sex "M") with(+office +city "Nairobi") count = How many men are based in Nairobi? | male headcount nairobi'
  - 'Employee gt(count(-assignee +project), 1) +lastName = surnames of people juggling multiple projects | Give the last name of anyone assigned to more than one project.'
  - 'Employee gt(sum(-assignee +hours), 40) show(+firstName, +lastName) = Who is allocated over 40 hours in total? First and last name. | full names of staff whose assignments sum to more than 40 hrs'
  - '"Grace" -firstName +dept +deptName ask("IT Ops") = Is Grace in IT Ops? | does grace work for it ops'
  - '"Baker" -lastName ask(Contractor) = Is Baker a contractor? | baker - freelancer or not?'
  - '"Will" -firstName gt(+salary, 80000) ask = Does Will make more than 80,000? | is will''s salary above 80000'
  - '"Phoenix" -city +rent = what do we pay for the Phoenix office | Monthly lease cost in phoenix?'
  - '"Phoenix" -lastName +hired = When did Ms Phoenix start with us? | hire date for the employee surnamed phoenix'
  - 'Employee without(+dept +deptName "Customer Care") between(+salary, 40000, 60000) count = How many people outside Customer Care earn between 40,000 and 60,000? | count staff on 40000 to 60000, excluding customer care'
  - 'Employee with(-assignee +project +projName "Atlas") with(-assignee +project +projName "CRM-2") +lastName = surnames of those on both Atlas and CRM-2 | Who do atlas and crm-2 have in common? Last names.'
  - 'Department with(+deptName "Sales"|"Legal") top(+deptBudget) +deptName = Which has more money to spend, Sales or Legal? | bigger budget, legal or sales'
  - 'Employee isnt(Contractor) with(+jobTitle "engineer") count = number of engineers, not counting contractors | How many of our engineers aren''t freelancers?'
  - 'Project lt(+deadline, 2025-06) without(+projStatus "completed") +projName = Which projects due before June 2025 aren''t finished? | titles with a deadline earlier than June 2025 and status other than completed'
  - 'Employee top(count(-manager)) +lastName = surname of the manager with the most direct reports | Who has most people reporting to them? Last name.'
  - 'Employee between(+hired, 1990, 1999) count = How many of the staff joined in the 1990s? | number hired between 1990 and 1999'
  - '"Blue Harbour" -projName -project show(sum(+hours)) = How many hours a week go into Blue Harbour? | blue harbour total allocated hrs'
  - 'Employee with(+jobTitle "analyst") sort(+salary) show(+lastName, +salary) = analysts'' surnames and pay, lowest paid first | List the last name and salary of each analyst in ascending order of salary.'
  - 'Department without(-dept +jobTitle "designer") +deptName = Which teams have no designer? | departments lacking designers'
  - '"Jordan" -firstName describe = Show me everything about Jordan. | jordan''s record'
  - '"Toronto" -city -office with(+jobTitle "recruiter") ask = Do we have a recruiter in Toronto? | any recruiters based in toronto'
  - 'Project with(+projStatus "on hold") +owner +deptName = Which departments own a paused project? | sponsors of projects on hold, by name'
  - 'Employee gt(+salary, avg) count = how many earn above the average | Count the employees whose pay beats the mean.'
  - '"Ada" -firstName none = What''s Ada''s email address? | how many vacation days does ada have left'
  - 'Employee none = Who speaks Spanish? | which employees are likely to quit'
  - '"Payroll Migration" -projName none = Why is Payroll Migration late? | which client is payroll migration for'
  - '"Kuala Lumpur" -city none = Does the Kuala Lumpur office have parking? | kuala lumpur office postcode'
  - 'Employee with(+dept +deptName "Research") none = What percentage of Research staff are women? | which university did the people in research go to'
  - "Department none = which department brought in the most revenue | What's each team's satisfaction score?"
  - "Employee is(Contractor) none = When do the contractors' contracts run out? | which agency sent us the freelancers"
