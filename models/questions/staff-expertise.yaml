# Model-labelled. The format is described in README.md.
classes:
  Person: employee | person | colleague | staff member = Amara Diallo | Jens Holm | Lucy Tran | Viktor Balan | Ruth Okonkwo | Paris
  Manager: Person > manager | people leader
  Intern: Person > intern | trainee
  Skill: skill | topic | area of expertise | competence = Python | Tax Law | Welding | Machine Learning | SAP FI | Negotiation
  Department: department | team | org unit = Data Services | Human Resources | Compliance | Lab 4 | Sales
  Office: office | location | branch = Paris | Tallinn Hub | Canal House | NYC-2 | Nairobi
  Competency: competency record | skill assessment | skill rating
relations:
  holder: Competency > Person; person | assessed employee | held by | ~has competency
  skill: Competency > Skill; skill | subject | in topic | ~assessed in
  level: Competency > number; proficiency | level | score
  years: Competency > number; years of experience | experience | yrs
  assessed: Competency > date; assessed on | last reviewed | review dt
  broader: Skill > Skill; broader topic | falls under | ~subtopic
  learning: Person > Skill; wants to learn | development goal | ~sought by
  dept: Person > Department; department | member of | belongs to | ~has member
  manager: Person > Person; manager | reports to | superior | ~direct reports
  mentor: Person > Person; mentor | coached by | ~mentee
  office: Person > Office; office | based in | sits at | ~hosts
  title: Person > text; job title | role | position = analyst | architect | recruiter | technician | counsel
  language: Person > text; language | speaks | lang = French | Estonian | Swahili | Mandarin
  remote: Person > text; remote | works from home | wfh = true | false
  phone: Person > text; phone | mobile | tel no = 555-0110 | 555-0168
  email: Person > text; email | mail address = amara@example.com | jholm@example.org
  salary: Person > number; salary | annual pay | base comp
  hours: Person > number; weekly hours | contracted hours | hrs pw
  joined: Person > date; joined | hire date | employed since
  born: Person > date; date of birth | born | dob
  head: Department > Person; head | headed by | ~heads
  budget: Department > number; training budget | learning budget | l&d budget
  desks: Office > number; desks | seats | workplaces
questions:
  - '"Python" -skill +holder = My script keeps crashing, who around here knows Python? | people with python skills'
  - '"Amara Diallo" -holder +skill = What is Amara Diallo good at? | amara diallo''s areas of expertise'
  - '"Tax Law" -skill top(+level) +holder = I need our very best Tax Law person. | who has the highest proficiency in tax law'
  - '"Welding" -skill top(+years) +holder = Who has been welding the longest? | employee with most years of Welding experience'
  - '"SAP FI" -skill +holder +phone = I''m stuck in SAP FI. Give me a number to call. | mobiles of colleagues who know sap fi'
  - '"Machine Learning" -skill +holder +dept = Which teams have Machine Learning know-how? | departments of people assessed in machine learning'
  - '"Nairobi" -office -holder +skill = What expertise do we have in Nairobi? | skills held by staff based in nairobi'
  - '"Lucy Tran" +dept +head = Who runs the department Lucy Tran is in? | head of lucy tran''s team'
  - '"Jens Holm" +manager +email = I''d like to send praise for Jens Holm to his boss. What''s the address? | email of jens holm''s manager'
  - '"Viktor Balan" +office = Where would I find Viktor Balan? | viktor balan''s location'
  - 'Skill count = How many skills do we track? | number of topics'
  - '"Negotiation" -skill ge(+level, 4) +holder with(+language "French") = I have a deal in Lyon and need a French speaker rated at least 4 in Negotiation. | negotiation level 4 or above and speaks french, who'
  - 'Skill gt(count(-broader), 3) = Which topics have more than three subtopics? | skills with over 3 narrower ones under them'
  - '"Machine Learning" -broader = What comes under Machine Learning? | machine learning subtopics'
  - '"Welding" +broader = Which wider field does Welding belong to? | parent topic of welding'
  - '"Amara Diallo" +mentor = Who''s coaching Amara Diallo? | amara diallo mentor'
  - '"Ruth Okonkwo" -mentor = Whom has Ruth Okonkwo taken under her wing? | mentees of ruth okonkwo'
  - '"Tallinn Hub" -office ask("Viktor Balan") = Does Viktor Balan sit in the Tallinn Hub? | is tallinn hub where viktor balan is based'
  - '"Lucy Tran" -holder +skill ask("SAP FI") = Could Lucy Tran help me with SAP FI? | does lucy tran know sap fi'
  - '"Negotiation" -learning = I''m organising a Negotiation course. Who wants to learn it? | people with negotiation as a development goal'
  - '"Negotiation" -learning +dept +head = Which department heads have people keen to pick up Negotiation? | heads of teams where someone wants to learn negotiation'
  - 'Department lacks(+head) = Which teams are leaderless? | org units with no head'
  - 'Competency +skill top(count(back)) = Which skill appears in the most assessments? | most common topic across competency records'
  - '"Viktor Balan" describe = I''m about to meet Viktor Balan, what should I know? | viktor balan profile'
  - "Person top(count(-holder +skill)) = Who's our greatest all-rounder, with the most skills? | employee with the largest number of competences"
  - 'Skill lacks(-skill) = What does nobody here know how to do? | skills with no assessed holder'
  - 'Skill eq(count(-skill +holder), 1) = For which skills do we depend on just one person? | topics held by exactly 1 employee'
  - 'Skill top(count(-learning), 3) = What are the three things most people want to learn? | top 3 development goals by number of staff'
  - '"Python" -skill +holder show(min(+salary), max(+salary)) = I''m hiring. What''s the least and the most we pay people who know Python? | salary min and max for python holders'
  - '"Jens Holm" +dept -dept others show(it, +phone) = Jens Holm isn''t picking up. Who else is in his team and what are their numbers? | jens holm''s department colleagues with mobile'
  - '"Viktor Balan" -holder lacks(+assessed) +skill = Which of Viktor Balan''s skills have no review date? | viktor balan competences never dated as assessed'
  - 'Competency lt(+assessed, 2020) +holder = Who has a skill that was last reviewed before 2020? | staff with assessments older than 2020'
  - '"Amara Diallo" -holder show(+skill, +level, +years) = Show Amara Diallo''s skills with level and years of experience. | for amara diallo, each topic, how proficient and for how many years'
  - 'Competency with(+holder "Jens Holm") with(+skill "Python") +level = How good is Jens Holm at Python? | jens holm python proficiency'
  - 'Person lt(+born, 1965) without(+dept "Lab 4") count = Outside Lab 4, how many of us were born before 1965? | count staff with dob earlier than 1965, excluding lab 4'
  - '"Compliance" -dept top(+born) = Who''s the youngest in Compliance? | compliance member born most recently'
  - 'Manager bottom(+born) = Who is our oldest manager? | eldest people leader'
  - '"Sales" -dept top(+joined) = Who''s the new face in Sales? | latest hire in sales'
  - 'Department lt(+budget, 5000) count = How many teams have less than 5,000 to spend on training? | count departments with l&d budget under 5000'
  - '"Paris" show(+born, +remote) = When was Paris born, and does she work from home? | paris dob and wfh flag'
  - '"Paris" +desks = How many people can we seat in Paris? | paris desk count'
  - 'Office lt(+desks, "Canal House") = Which locations have fewer desks than Canal House? | offices smaller than canal house by seats'
  - 'Office gt(count(-office), +desks) = Where do we have more people than desks? | branches whose staff count exceeds their seats'
  - 'Office show(it, count(-office)) = How many colleagues are based at each location? | headcount by office'
  - '"architect" -title = Who are our architects? | list each architect'
  - '"recruiter" -title count = How many recruiters have we got? | recruiter headcount'
  - '"analyst" -title with(+office "NYC-2") top(+salary) = best paid analyst in NYC-2 | Which of the nyc-2 analysts earns the most?'
  - '"technician" -title lt(+hours, 30) = technicians on fewer than 30 hours | Which technician works under 30 hours a week?'
  - '"Mandarin" -language with(+dept "Sales") = I''ve got visitors who only speak Mandarin. Who in Sales could join? | mandarin speakers, sales'
  - '"555-0168" -phone +manager = Who manages the person with the number 555-0168? | boss of whoever has 555-0168'
  - 'Person with(-holder +skill "Python") with(-holder +skill "Tax Law") = For my project I need somebody who knows both Python and Tax Law. | staff skilled in tax law as well as python'
  - 'Person with(-holder +skill "Welding"|"SAP FI") count = How many of us know either Welding or SAP FI? | number of employees with sap fi or welding'
  - '"Data Services" -dept without(-holder +skill "Python") = Who in Data Services doesn''t know Python? | data services members lacking python'
  - 'Intern lacks(+mentor) = Which trainees still need a mentor? | interns nobody is coaching'
  - '"Lucy Tran" ask(Intern) = Is Lucy Tran just an intern? | lucy tran trainee?'
  - 'Person gt(+salary, +manager +salary) = Who makes more than their own boss? | employees paid above their manager'
  - 'Person with(+remote "true") +dept top(count(back)) = Which department has the most people working from home? | team with the highest number of remote staff'
  - 'Person +title show(it, avg(back +salary)) = What do we pay on average for each role? | mean base comp by job title'
  - 'Competency +skill show(it, avg(back +level)) = How strong are we in each skill, on average? | mean proficiency per topic'
  - '"Human Resources" -dept show(sum(+salary)) = What''s the wage bill of Human Resources? | total annual pay in human resources'
  - 'Person between(+joined, 2019, 2021) is(Manager) = Which managers came on board between 2019 and 2021? | people leaders hired 2019 to 2021'
  - 'Person lt(+joined, "Ruth Okonkwo") count = How many of us were here before Ruth Okonkwo? | number of staff who joined earlier than ruth okonkwo'
  - '"Jens Holm"|"Lucy Tran":Person bottom(+joined) = Who has been with us longer, Jens Holm or Lucy Tran? | jens holm or lucy tran, first to be hired'
  - '"Ruth Okonkwo" -manager -holder +skill count = How many different skills are there among Ruth Okonkwo''s reports? | count of topics known by people who report to ruth okonkwo'
  - '"Amara Diallo" +learning -skill +holder = Who already knows the things Amara Diallo wants to learn? | colleagues skilled in amara diallo''s development goals'
  - '"Tax Law" -skill +holder not("Viktor Balan") = Viktor Balan is away. Who else can advise me on Tax Law? | tax law people besides viktor balan'
  - 'Manager sortdown(count(-manager)) = Rank our managers by team size, largest first. | people leaders from most to fewest direct reports'
  - 'Person or(lacks(+email), lacks(+phone)) = Whose email or phone is missing from the directory? | staff with no mobile or no mail address'
  - 'Person contains(+title, "tech") = Who has "tech" in their job title? | employees whose position contains tech'
  - 'Department bottom(ratio(+budget, count(-dept))) = Which team gets the least training money per person? | department with the lowest learning budget per member'
  - '"Lucy Tran" connect("Ruth Okonkwo":Person) = How do Lucy Tran and Ruth Okonkwo know each other? | link from lucy tran to ruth okonkwo'
  - '"Canal House" -office with(+language "Swahili") ask = Does anyone at Canal House speak Swahili? | is there a swahili speaker based in canal house'
  - '"Machine Learning" -skill gt(+years, 5) +holder count = How many colleagues have done Machine Learning for over five years? | count people with more than 5 yrs machine learning experience'
  - '"Jens Holm" none = Is Jens Holm free on Thursday? | how many holiday days does jens holm have left'
  - '"Amara Diallo" +mentor none = What degree does Amara Diallo''s mentor have? | home address of the person coaching amara diallo'
  - '"Python":Skill none = How hard is Python to learn? | what does a python course cost'
  - 'Office none = Which office has a canteen? | our most expensive location to rent'
  - '"Lab 4" -dept none = Who in Lab 4 deserves a promotion? | sick days of lab 4 staff'
  - "Intern none = When do the interns' contracts end? | which university are our trainees from"
  - 'Person with(+remote "true") none = What percentage of us work from home? | why did the remote staff choose not to come in'
