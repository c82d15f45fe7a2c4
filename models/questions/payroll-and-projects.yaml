# Model-labelled. The format is described in README.md.
classes:
  Employee: employee | staff member | worker | person
  Contractor: Employee > contractor | freelancer
  Intern: Employee > intern | trainee
  Department: department | team | division
  Project: project | initiative | engagement
  Assignment: assignment | allocation | project booking
  Payslip: payslip | pay record | payroll entry
relations:
  empId: Employee > number; id | employee no | emp id
  firstName: Employee > text; first name | given name | fname = Ada | Bruno | Chloe | Farid | Grace
  lastName: Employee > text; last name | surname | lname = Moreau | Singh | Keller | Obi | Park
  title: Employee > text; job title | position | job = engineer | analyst | designer | accountant
  sex: Employee > text; sex | gender = F | M
  salary: Employee > number; salary | base pay | annual sal
  hired: Employee > date; hire date | start date | joined
  born: Employee > date; birth date | dob | bdate
  dept: Employee > Department; department | works in | dept no | ~staff
  manager: Employee > Employee; manager | reports to | mgr | ~direct reports
  deptName: Department > text; name | department name | dname = Sales | Finance | Platform | Legal | Customer Care
  office: Department > text; location | office | loc = Berlin | Austin | Pune | Lyon
  projName: Project > text; name | project name | pname = Apollo | Billing Rewrite | PRJ-88 | Platform | Lighthouse
  owner: Project > Department; owning department | controlled by | ~projects
  budget: Project > number; budget | approved funds | budget amt
  spent: Project > number; actual cost | spent to date | actuals
  deadline: Project > date; deadline | due date | target end
  status: Project > text; status | phase | state = active | on hold | completed
  who: Assignment > Employee; employee | assignee | ~assignments
  project: Assignment > Project; project | assigned to | ~staffing
  hours: Assignment > number; hours | hours logged | hrs
  payee: Payslip > Employee; employee | paid to | ~payslips
  payDate: Payslip > date; pay date | paid on | period end
  gross: Payslip > number; gross pay | gross | gross amt
  tax: Payslip > number; tax withheld | tax | paye
  bonus: Payslip > number; bonus | incentive pay
questions:
  - "Employee show(+firstName, +lastName) = List everyone's first and last name. | staff given names and surnames"
  - 'Department with(+office "Berlin") +deptName = Which departments are in Berlin? | teams based at the berlin office'
  - 'Employee or(gt(+salary, 120000), with(-who +project +projName "Apollo")) +lastName = Surnames of people who are on Apollo or earn over 120,000 | who makes more than 120000 or is assigned to apollo, last names'
  - 'Payslip count = How many payslips have been issued? | number of payroll entries'
  - '"Apollo" -projName -project top(+hours) +who +lastName = Last name of the person with the biggest allocation of hours on Apollo | on apollo, whose assignment has the most hours? surname please'
  - 'Project bottom(count(-project +who)) +projName = Which project has the fewest people on it? | least staffed initiative'
  - 'Department show(+deptName, +office) = Where is each department located? Include its name. | team names and offices'
  - 'Assignment lacks(+hours) count = How many assignments have no hours logged? | count allocations with hrs blank'
  - 'Payslip gt(+bonus, +gross) +payee +empId = IDs of employees with a payslip where the bonus exceeded gross pay | employee numbers for anyone whose incentive pay was ever above the gross'
  - "Project show(min(+deadline)) = What's the earliest project deadline? | min due date across initiatives"
  - 'Payslip with(+payee +lastName "Moreau") show(+payDate, +gross) = Show the date and gross on each of Moreau''s payslips. | moreau pay history, when and how much before tax'
  - 'Employee without(+title "engineer") count = How many staff aren''t engineers? | headcount excluding the engineer job title'
  - 'Department count = How many departments are there? | number of teams'
  - 'Project lacks(+budget) +owner +deptName = Which departments own a project with no budget set? | teams whose projects are missing approved funds'
  - "Employee lacks(+manager) +lastName = Who doesn't report to anyone? Surnames. | last names of staff with no boss"
  - "Assignment lt(+hours, 10) +project +projName = Which projects have an assignment of under ten hours? | initiatives where somebody's allocation is less than 10 hrs"
  - 'Department lacks(-dept) +deptName = Which departments have nobody in them? | teams with no staff'
  - "Employee eq(+empId, 1042) +manager +lastName = What's the surname of employee 1042's manager? | last name of the boss of emp id 1042"
  - 'Employee count = How many people work here? | total headcount'
  - 'Project ge(count(-project +who), 5) +projName = Which projects have at least five people? | initiatives staffed by 5 or more employees'
  - 'Employee lacks(+hired) +empId = employee ids with no start date | Give me the employee numbers where the hire date is missing.'
  - 'Employee none = Who has the most vacation days left? | which employees speak Spanish'
  - 'Project sort(+deadline) +projName = List projects by deadline, soonest first. | project names in due date order'
  - 'Payslip lacks(+tax) count = How many payslips have no tax figure? | count pay records missing paye'
  - 'Project without(+owner +office "Berlin") +projName = Which projects aren''t run by a Berlin department? | initiatives excluding those owned by teams in berlin'
  - '"Lighthouse" -projName +owner none = What''s the phone extension of the department that owns Lighthouse? | when was the team in charge of lighthouse set up'
  - 'Project show(+projName, +spent) = How much has each project cost so far? List by name. | project name and actuals'
  - 'Employee bottom(+hired) show(+firstName, +lastName) = First and last name of our longest-serving employee | who joined earliest, given name and surname'
  - 'Payslip eq(+payDate, 2023) show(sum(+bonus)) = How much did we pay in bonuses in 2023? | 2023 total incentive pay'
  - 'Employee gt(+born, 1995) top(+salary) +empId = ID of the best paid person born after 1995 | among staff with a birth date later than 1995, which employee number earns most'
  - "Employee isnt(Contractor) show(avg(+salary)) = What's the average salary, leaving out contractors? | mean base pay excluding freelancers"
  - '"Apollo" -projName show(+status, +spent) = What state is Apollo in and how much has it spent? | apollo phase and actual cost'
  - 'Employee gt(count(-manager), 6) +lastName = Last names of managers with more than six direct reports | who has over 6 people reporting to them, by surname'
  - 'Department show(+deptName, count(-owner)) = How many projects does each department own? | team name with its number of initiatives'
  - 'Payslip le(+payDate, 2022-06) show(sum(+tax)) = How much tax was withheld up to and including June 2022? | total paye on payslips dated June 2022 or earlier'
  - 'Employee with(+dept +deptName "Sales") show(sum(+salary)) = What''s the total salary bill for Sales? | sum of base pay, sales team'
  - 'Project lacks(-project) +projName = Which projects have nobody assigned? | unstaffed initiatives'
  - '"Ada" -firstName +salary = How much does Ada make? | ada''s base pay'
  - '"Keller" -lastName +dept +office = Which city does Keller work in? | keller office location'
  - '"Farid" -firstName -who +project +projName = What is Farid working on? | farid''s projects'
  - '"Billing Rewrite" -projName -project +who +firstName = Who''s on Billing Rewrite? First names are fine. | given names of the billing rewrite crew'
  - '"Singh" -lastName -manager +firstName = First names of the people who report to Singh | who does singh manage, given names'
  - '"PRJ-88" -projName -project +who +dept +deptName = Which departments have people on PRJ-88? | teams lending staff to prj-88'
  - '"Chloe" -firstName -payee +payDate = When did Chloe get paid? | chloe pay dates'
  - '"Austin" -office -dept +title = What jobs do people in Austin do? | positions held at the austin office'
  - '"Platform" -deptName -dept count = How big is the Platform team? | number of employees in the platform department'
  - '"Platform" -projName +deadline = When is the Platform project due? | target end for platform'
  - 'Employee with(+firstName "Grace") with(+lastName "Obi") +hired = When did Grace Obi start? | grace obi joining date'
  - 'Employee with(+firstName "Bruno") with(+lastName "Park") -payee top(+payDate) +gross = What was the gross on Bruno Park''s latest payslip? | bruno park most recent gross pay'
  - 'Employee with(+sex "F") with(+title "engineer") count = How many women engineers do we have? | count of female staff working as engineers'
  - "Employee +sex show(it, avg(back +salary)) = average salary by gender | What's the mean pay for each sex?"
  - 'Employee +dept show(+deptName, count(back)) = Break the employees down by department name, with counts. | group staff by team, how many in each'
  - 'Department top(avg(-dept +salary)) +deptName = Which department pays best on average? | team with the highest mean salary'
  - 'Employee gt(+salary, +manager +salary) +lastName = Surnames of those who earn more than their manager | who out-earns their own boss? last names'
  - 'Employee gt(+salary, avg) count = How many people earn above the average? | count staff paid more than the mean salary'
  - "Employee top(+born) show(+firstName, +title) = First name and job of the youngest employee | who's our youngest, given name and position"
  - 'Employee top(+salary, 3) show(+lastName, +salary) = Surname and salary of the three highest earners | top 3 by pay, with last name and amount'
  - 'Project gt(+spent, +budget) +projName = Which projects are over budget? | initiatives that have cost more than was approved'
  - '"Lighthouse" -projName show(diff(+budget, +spent)) = How much budget is left on Lighthouse? | lighthouse approved funds minus actuals'
  - 'Project with(+status "on hold") show(sum(+budget)) = How much budget is tied up in paused projects? | total approved funds for on hold initiatives'
  - 'Project top(sum(-project +hours)) +projName = Which project has eaten the most hours? | initiative with highest total hrs logged'
  - 'Project with(+projName "Apollo"|"Lighthouse") bottom(+deadline) +projName = Which is due first, Apollo or Lighthouse? | lighthouse vs apollo, earlier deadline'
  - 'Employee with(-who +project +projName "Apollo") with(-who +project +projName "PRJ-88") +lastName = Surnames of people on both Apollo and PRJ-88 | who is split between prj-88 and apollo, last names'
  - "Employee is(Contractor) lacks(-who) count = How many contractors aren't on any project? | number of freelancers with no assignment"
  - 'Employee is(Intern) with(+dept +deptName "Finance"|"Legal") +firstName = First names of the interns in Finance or Legal | trainees working for legal or finance, given names'
  - '"Bruno" -firstName ask(Contractor) = Is Bruno a contractor? | does bruno work for us as a freelancer'
  - '"Moreau" -lastName with(+dept +deptName "Customer Care") ask = Does Moreau work in Customer Care? | is moreau part of the customer care team'
  - 'Employee between(+hired, 2018, 2021) count = How many people did we hire between 2018 and 2021? | number of joiners, 2018 to 2021'
  - 'Employee starts(+lastName, "K") show(+lastName, +title) = Show surname and job title where the surname starts with K. | last names beginning with "K" and their positions'
  - "Employee +title top(count(back)) = What's the most common job title? | which position do most staff hold"
  - 'Employee lacks(-payee gt(+bonus, 0)) count = How many employees have never had a bonus above 0? | count staff with no payslip showing incentive pay over zero'
  - 'Project with(+status "active") lt(+deadline, 2025-03-31) show(+projName, +deadline) = Name and deadline of active projects due before 2025-03-31 | which ongoing projects are due earlier than 31 March 2025, and when'
  - 'Payslip +payee top(sum(back +tax)) +lastName = Surname of the employee with the most tax withheld across all payslips | who has paid the most tax overall, last name'
  - '"Ada" -firstName none = What''s Ada''s home address? | does ada deserve a raise'
  - '"Billing Rewrite" -projName none = Why is Billing Rewrite late? | who is the client for billing rewrite'
  - 'Employee is(Contractor) none = Which agencies do our contractors come through? | what percentage of freelancers are women'
  - 'Project none = Which project is the riskiest? | projects written in Java'
  - 'Payslip none = How much went into pension contributions on the payslips? | which payslips were paid by cheque'
