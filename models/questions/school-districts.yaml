# Model-labelled. The format is described in README.md.
classes:
  District: district | school district | education authority
  School: school | campus | site
  Charter: School > charter school | charter
  Teacher: teacher | educator | faculty member
  Student: student | pupil | learner
  Course: course | class | section
  Enrolment: enrolment | registration | course record
relations:
  districtId: District > number; district id | id | lea no
  districtName: District > text; district name | name | lea name = Cedar Valley Unified | USD 417 | Lakeshore | Union | Port Ellis
  budget: District > number; budget | annual budget | total funding
  district: School > District; district | district id | belongs to | ~schools
  schoolName: School > text; school name | name | sch nm = Maple Ridge High | PS 118 | Horizon | Rosa Vega Elementary | Lakeshore
  level: School > text; level | school type | grade span = elementary | middle | high
  founded: School > date; opened | open date | year established
  seats: School > number; capacity | seats | max pupils
  worksAt: Teacher > School; school | employed at | school id | ~staff
  teacherName: Teacher > text; name | full name | tchr name = Alma Reyes | Greg Holt | Nadia Farouk | Owen Pike | Li Na Chen
  salary: Teacher > number; salary | annual pay | base sal
  hired: Teacher > date; hire date | start date | employed since
  tenured: Teacher > text; tenured | has tenure = true | false
  studentId: Student > number; student id | id | stu no
  firstName: Student > text; first name | given name | fname = Maya | Tobias | Hope | Jamal | Ingrid
  lastName: Student > text; last name | surname | lname = Okoye | Brandvold | Young | Castellano | Pike
  sex: Student > text; sex | gender = F | M
  born: Student > date; date of birth | dob | birth date
  gpa: Student > number; gpa | grade point average
  attends: Student > School; school | attends | campus id | ~pupils
  title: Course > text; title | course name | crs title = Algebra II | BIO-101 | World History | Drama | Intro to Coding
  credits: Course > number; credits | credit hours | cr
  teacher: Course > Teacher; taught by | instructor | teacher id | ~teaches
  student: Enrolment > Student; student | stu id | ~enrolments
  course: Enrolment > Course; course | crs id | ~roster
  mark: Enrolment > number; final mark | score | result
questions:
  - 'District gt(+budget, 50000000) show(+districtName, +budget) = Name and budget of districts funded above 50 million | Which education authorities have more than 50,000,000 to spend, and how much exactly?'
  - 'School with(+level "elementary") top(count(-worksAt)) +schoolName = Which elementary school has the most teachers? | best staffed elementary campus by teacher count'
  - 'School +level top(sum(back +seats)) = Which school type offers the most seats in total? | grade span with the greatest combined capacity'
  - 'Course count = How many courses are on offer? | number of classes'
  - 'Course with(+title "Drama") ask = Is there a Drama class? | do we offer drama'
  - '"Maple Ridge High" -schoolName +district +districtName = Which district is Maple Ridge High in? | who oversees maple ridge high, which education authority'
  - 'Charter count = how many charters are there | Give me the number of charter schools.'
  - '"Algebra II" -title -course +student show(+firstName, +lastName) = First and last names of everyone taking Algebra II | algebra ii roster, given name and surname'
  - 'District or(lt(+budget, 2000000), lt(count(-district), 3)) +districtName = districts with a budget under 2 million or fewer than three schools | Which districts have less than 2,000,000 in funding, or else under 3 campuses?'
  - '"Horizon" -schoolName +founded = When did Horizon first open its doors? | horizon year established'
  - 'School lt(+seats, 300) show(+schoolName, +founded, +seats) = Show name, opening date and capacity for schools that hold fewer than 300. | campuses under 300 seats - name, when opened, seats'
  - 'Teacher bottom(+salary, 3) +teacherName = Who are the three worst paid teachers? | bottom 3 educators by base sal'
  - 'Course gt(+teacher +salary, 80000) +title = Which courses are taught by someone earning over 80,000? | titles of classes whose instructor makes more than 80000'
  - "Student show(+lastName, avg(-student +mark)) = each student's surname with their average final mark | List last names and mean course score per pupil."
  - 'Enrolment show(max(+mark), min(+mark)) = What are the highest and lowest marks anyone got? | max and min score over all enrolments'
  - 'Teacher +teacherName = list all teachers | What are the faculty members called?'
  - "District sortdown(+budget) show(+districtName, +budget) = District names and budgets, richest first | Show each district's name and funding in descending order of funding."
  - 'School bottom(count(-attends)) +schoolName = Which school has the fewest kids? | campus with the lowest number of pupils'
  - 'Course lacks(+teacher) +title = Which classes still need a teacher? | courses with no instructor assigned'
  - 'Student lt(+born, 2010) count = how many pupils were born before 2010 | Count students with a dob earlier than 2010.'
  - 'District top(ratio(+budget, count(-district -attends))) +districtName = Which district has the most money per pupil? | district with the highest ratio of budget to number of students'
  - 'District has(-district lt(+founded, 1950)) count = How many districts have a school that opened before 1950? | count of education authorities with a pre-1950 campus'
  - 'Enrolment gt(+mark, 90) +course +title = In which courses has someone scored above 90? | class titles with a final mark over 90'
  - 'Student lt(+gpa, avg) none = Why are some students below the average GPA? | what should we do to help pupils with a lower than average gpa'
  - 'Teacher with(+tenured "true") count = How many teachers have tenure? | tenured faculty headcount'
  - 'Course top(count(-course)) +teacher +teacherName = Who teaches the most popular class? | instructor of the course with the most registrations'
  - 'Student gt(+attends +seats, 1500) count = How many students go to a school with room for more than 1,500? | number of pupils at campuses with capacity over 1500'
  - '"Alma Reyes" -teacherName +worksAt +schoolName ask("Maple Ridge High") = Does Alma Reyes work at Maple Ridge High? | is maple ridge high where alma reyes teaches'
  - 'Student with(+firstName "Maya") with(+lastName "Okoye") -student +course show(sum(+credits)) = How many credits is Maya Okoye taking in total? | sum of credit hours for maya okoye''s courses'
  - 'Teacher with(+worksAt +schoolName "PS 118") show(min(+hired), max(+hired)) = earliest and latest hire date at PS 118 | For ps 118 staff, what are the first and the most recent start dates?'
  - 'Teacher gt(count(-teacher), 4) show(+teacherName, +tenured) = Name and tenure status of anyone teaching more than four classes | teachers with over 4 courses, who are they and are they tenured'
  - 'Student starts(+lastName, "Br") show(+firstName, +lastName) = First and last names of students whose surname begins with Br | pupils with lname starting "Br", given name and surname please'
  - 'School lacks(+seats) +schoolName = Which schools have no capacity on record? | campuses missing max pupils'
  - 'School with(+level "high") none = Which high schools have a swimming pool? | graduation rate of the high schools'
  - "School bottom(+founded) +schoolName = What's our oldest school? | first campus to have opened"
  - 'School top(+founded) show(+schoolName, +district +districtName) = Name the newest school and its district. | most recently opened campus, name plus district name'
  - "Student top(+born) +firstName = What's the youngest pupil's first name? | given name of the student with the latest birth date"
  - 'Teacher bottom(+hired) +salary = How much does the longest-serving teacher make? | salary of whoever was hired first'
  - 'District gt(count(-district), avg) +districtName = Which districts run more schools than the average district? | education authorities with an above-average campus count'
  - 'District show(+districtName, count(-district)) = For each district, its name and number of schools | how many campuses does every district have, by name'
  - 'Student lacks(-student) +studentId = IDs of students not signed up for anything | Give me the student id of each pupil with no enrolments.'
  - "Teacher top(count(-teacher)) +tenured = What's the tenure status of the teacher with the most classes? | tenured flag for the educator teaching the most courses"
  - '"Okoye" -lastName -student +mark = What marks did Okoye get? | okoye''s final scores'
  - 'Student with(+sex "F") show(avg(+gpa)) = What is the girls'' average GPA? | mean grade point average, female pupils'
  - 'Student +sex show(it, count(back)) = student numbers by gender | How many pupils are there of each sex?'
  - 'Student with(+sex "M") with(+attends +schoolName "Horizon") count = How many boys go to Horizon? | male students at horizon, count'
  - 'Course lt(+credits, 3) count = number of classes worth less than 3 credits | How many courses carry under three credit hours?'
  - '"BIO-101" -title +credits = How many credits do you get for BIO-101? | bio-101 cr'
  - '"Greg Holt" -teacherName -teacher +title = What does Greg Holt teach? | greg holt''s classes'
  - '"Nadia Farouk" -teacherName +worksAt +district +districtName = Which district employs Nadia Farouk? | nadia farouk works in what education authority'
  - '"Tobias" -firstName -student +course +teacher +teacherName = Who are Tobias''s teachers? | who has tobias in one of their classes'
  - '"Owen Pike" -teacherName -teacher -course +student count = How many students does Owen Pike teach? | number of learners across owen pike''s classes'
  - '"Lakeshore" -districtName -district +schoolName = Which schools are in the Lakeshore district? | campuses that come under lakeshore'
  - '"Lakeshore" -schoolName +seats = How many kids can Lakeshore hold? | capacity of lakeshore'
  - '"Union" -districtName -district -worksAt show(sum(+salary)) = What''s the total teacher payroll in Union? | add up salaries for everyone teaching in the union district'
  - '"Horizon"|"PS 118" -schoolName top(+seats) +schoolName = Which has more seats, Horizon or PS 118? | horizon or ps 118, which one can take more pupils'
  - 'Student with(-student +course +title "Drama") with(-student +course +title "World History") +lastName = Surnames of students in both Drama and World History | who takes world history as well as drama? last names'
  - 'Student without(-student +course +title "Algebra II") count = How many students aren''t taking Algebra II? | count pupils with no algebra ii registration'
  - 'Teacher between(+hired, 2000, 2009) +teacherName = Who was hired in the 2000s? | teachers with a start date from 2000 to 2009'
  - 'Teacher with(+tenured "false") lt(+hired, 2015) +teacherName = Which teachers joined before 2015 and still don''t have tenure? | untenured staff, hired prior to 2015'
  - 'School gt(count(-attends), +seats) +schoolName = Which schools have more pupils than seats? | campuses enrolled beyond capacity'
  - 'Student +lastName top(count(back)) = most common surname among students | Which last name do the most pupils share?'
  - 'School +level show(it, avg(back +seats)) = Average capacity for each school type | by level, how many seats does a campus have on average'
  - 'Course contains(+title, "History") show(+title, +credits) = Title and credits of every course with History in its name | classes containing "history" - show course name, credit hours'
  - 'Student ge(+gpa, 3.5) sortdown(+gpa) show(+lastName, +gpa) = Surname and GPA for students at 3.5 or above, best first | list last name and gpa where gpa is at least 3.5, highest to lowest'
  - "Student eq(+studentId, 20417) show(+firstName, +born) = first name and birth date of student 20417 | What's the given name and dob for id 20417?"
  - 'District eq(+districtId, 12) +budget = How much funding does district 12 get? | budget for lea no 12'
  - '"Horizon" -schoolName ask(Charter) = Is Horizon a charter? | horizon, charter school or not'
  - '"Port Ellis" -districtName -district isnt(Charter) count = How many non-charter schools does Port Ellis have? | count port ellis campuses other than charters'
  - 'Teacher gt(+salary, avg) count = How many teachers are paid above the average? | number of educators on a higher than mean salary'
  - 'Course show(+title, count(-course lt(+mark, 60))) = For every course title, how many results were below 60? | class name and number of marks under 60'
  - "Teacher lacks(-teacher) +teacherName = Who on the staff isn't teaching any course? | teachers with no classes"
  - '"Li Na Chen" -teacherName gt(+salary, 60000) ask = Does Li Na Chen earn more than 60,000? | is li na chen''s pay over 60000'
  - '"Greg Holt" -teacherName none = What''s Greg Holt''s email? | how old is greg holt'
  - '"USD 417" -districtName none = Who is the superintendent of USD 417? | what will usd 417 get in funding next year'
  - 'Student none = Which students ride the bus? | pupils with the most absences'
  - '"Intro to Coding" -title none = What room is Intro to Coding in? | what time does intro to coding start'
  - "Teacher none = What percentage of teachers will retire soon? | which teachers have a master's degree"
  - 'School with(+level "middle"|"high") with(+district +districtName "Cedar Valley Unified") +schoolName = middle or high schools in Cedar Valley Unified | We''re moving to cedar valley unified, what middle and high schools are there?'
