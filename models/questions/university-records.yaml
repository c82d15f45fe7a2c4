# Model-labelled. The format is described in README.md.
classes:
  Student: student | learner | enrollee
  Postgrad: Student > postgraduate | graduate student | postgrad
  Lecturer: lecturer | instructor | faculty member | teacher
  Course: course | module | class
  Department: department | school | dept
  Enrolment: enrolment | registration | course result
relations:
  studentId: Student > number; student id | stu id | matric no
  firstName: Student > text; first name | fname | given name = Ada | Mateo | Priya | Jonas | Grace
  lastName: Student > text; last name | lname | surname = Lindqvist | Osei | Baker | Nakamura | Moreau
  sex: Student > text; sex | gender = F | M
  born: Student > date; date of birth | dob | birth date
  admitted: Student > date; admission date | date admitted | matriculated
  gpa: Student > number; gpa | grade point average
  major: Student > Department; major | home department | majors in | ~has major student
  advisor: Student > Lecturer; advisor | tutor | supervisor | ~advises
  lecturerName: Lecturer > text; name | instructor name | full name = Helen Varga | Omar Haddad | Li Wen | Peter Stone | Moreau
  rank: Lecturer > text; rank | job title | position = professor | associate professor | adjunct
  tenured: Lecturer > text; tenured | has tenure = true | false
  salary: Lecturer > number; salary | annual pay | sal
  worksIn: Lecturer > Department; department | works in | dept | ~employs
  title: Course > text; title | course name | crs title = Linear Algebra | Ethics | CS-101 | Organic Chemistry II | Statistics
  credits: Course > number; credits | ects | credit hours
  capacity: Course > number; capacity | max seats | cap
  teacher: Course > Lecturer; taught by | instructor | ~teaches
  offeredBy: Course > Department; offered by | owning department | ~offers
  prereq: Course > Course; prerequisite | requires | prereq | ~required for
  deptName: Department > text; department name | dname | name = Physics | History | Computer Science | Law | Statistics
  budget: Department > number; budget | annual funding
  student: Enrolment > Student; student | stu | ~has enrolment
  course: Enrolment > Course; course | crs | enrolled in | ~has registration
  mark: Enrolment > number; mark | score | final grade
  term: Enrolment > text; term | semester | sem = autumn | spring | summer
questions:
  - 'Student lt(+major +budget, 500000) count = How many students major in a department funded at under 500,000? | count of learners whose home department has a budget below 500000'
  - 'Course show(+title, +capacity) = list course titles with their seat limits | What is each module called and how many can it take?'
  - 'Department with(-worksIn +rank "adjunct") +deptName = Which departments employ adjuncts? | names of schools with at least an adjunct on staff'
  - 'Course +title = What courses are there? | all module titles'
  - 'Enrolment between(+mark, 40, 49) +course +title = In which courses did someone score between 40 and 49? | titles of modules with marks from 40 to 49'
  - 'Course lacks(+prereq) +title = Which courses can I take without having done anything first? | modules with no prerequisites, titles please'
  - 'Course lacks(+teacher) lt(+capacity, 30) +title = unstaffed classes with fewer than 30 seats | Which courses capped below 30 have nobody teaching them?'
  - 'Department show(+deptName, sum(-offeredBy +credits)) = total credits on offer per department name | For every school, give its name and the summed ECTS of its courses.'
  - 'Course top(count(-prereq)) +title = Which course is required for the most other courses? | title of the most common prerequisite'
  - 'Course has(+prereq) count = how many modules have a prerequisite | Count the courses that require some other course.'
  - 'Lecturer gt(+salary, 150000) ask = Does anyone on the faculty earn more than 150,000? | any lecturer paid over 150000?'
  - '"Ethics" -title -course show(min(+mark)) = What was the worst mark in Ethics? | ethics lowest score'
  - '"Ada" -firstName -student +course +title = What is Ada taking? | ada''s classes'
  - 'Student count = How big is the student body? | number of students'
  - '"Physics" -deptName -worksIn +lecturerName = Who works in Physics? | physics faculty names'
  - 'Department show(+deptName, count(-worksIn)) = How many lecturers does each department have? Show its name. | teaching staff headcount by dept name'
  - '"Organic Chemistry II" -title +prereq show(sum(+credits)) = How many credits do the prerequisites of Organic Chemistry II add up to? | total ects of the courses required before organic chemistry ii'
  - 'Department starts(+deptName, "Comp") ask = Is there a department whose name starts with Comp? | do we have any school beginning "comp"'
  - '"Osei" -lastName ask(Postgrad) = Is Osei a graduate student? | osei - postgrad or not?'
  - 'Lecturer lacks(+salary) +lecturerName = Whose pay is missing from the lecturer table? | instructors with no salary recorded'
  - 'Lecturer show(sum(+salary), avg(+salary)) = total and mean lecturer salary | What do we pay the faculty altogether, and on average?'
  - 'Enrolment lt(+mark, 40) count = How many results were below 40? | count registrations with a final grade under 40'
  - 'Course bottom(+capacity, 3) show(+title, +capacity) = three smallest classes by seat limit, title and capacity | Name the 3 courses with the fewest seats and say how many each has.'
  - 'Lecturer with(+tenured "false") show(+lecturerName, +salary) = names and pay of untenured faculty | Who hasn''t got tenure, and what do they earn?'
  - 'Lecturer gt(sum(-teacher +credits), 30) +lecturerName = Who is teaching more than 30 credits in total? | instructors whose courses sum to over 30 ects'
  - "Postgrad sortdown(+gpa) show(+lastName, +gpa) = postgrads' surnames and GPAs, best first | Rank graduate students by descending grade point average, showing last name and gpa."
  - 'Lecturer with(+rank "professor") without(-teacher +title "Linear Algebra") +lecturerName = professors who don''t teach Linear Algebra | Which staff at professor rank aren''t teaching linear algebra?'
  - 'Course contains(+title, "Chemistry") show(+title, +credits) = title and credits of courses with Chemistry in the name | Which module titles mention "chemistry", and what are they worth in ECTS?'
  - 'Student ge(avg(-student +mark), 70) count = How many students average at least 70 in their marks? | number of learners with a mean score of 70 or better'
  - "Lecturer lacks(+worksIn) -teacher count = How many courses are taught by someone with no department? | count classes whose instructor isn't attached to any school"
  - 'Enrolment with(+term "summer") +student show(+firstName, +lastName) = first and last names of students enrolled in summer | Who is registered for the summer semester? Given name and surname please.'
  - 'Student gt(count(-student), 6) ask = Has any student got more than six enrolments? | is anybody carrying over 6 registrations'
  - 'Student gt(+gpa, avg) sort(+born) +lastName = surnames of students with an above-average GPA, oldest first | Order those beating the mean gpa by birth date, earliest first, and give their last names.'
  - 'Course ge(+capacity, avg) +title = Which courses have at least the average number of seats? | titles of modules with capacity at or above the mean'
  - "Lecturer lacks(-advisor) +lecturerName = Which lecturers aren't supervising anyone? | faculty with zero advisees"
  - '"Helen Varga" -lecturerName -advisor +lastName = surnames of Helen Varga''s tutees | I want the last names of everyone helen varga supervises'
  - "Department show(max(+budget)) = What's the largest departmental budget? | max annual funding of any school"
  - 'Student with(+sex "F") count = How many women are studying here? | female student count'
  - 'Student +firstName top(count(back)) = most common first name among students | Which given name do the most learners have?'
  - '"Nakamura" -lastName +advisor show(+rank, +salary) = rank and salary of Nakamura''s advisor | What position does the person supervising nakamura hold, and what are they paid?'
  - '"Physics" -deptName -major show(avg(+gpa)) = average GPA of Physics majors | What''s the mean grade point average for students majoring in physics?'
  - 'Department gt(+budget, 2000000) top(count(-offeredBy)) +deptName = Of departments with over 2 million in funding, which runs the most courses? | name of the school offering most modules among those with budget above 2,000,000'
  - 'Department bottom(count(-major)) +deptName = least popular major | Which department has the fewest students majoring in it?'
  - 'Course top(avg(-course +mark)) +title = In which course do students score best on average? | module title with highest mean mark'
  - '"Priya" -firstName -student +course +teacher +lecturerName = Who teaches Priya? | names of the instructors of priya''s classes'
  - '"CS-101" -title -course +student +lastName = CS-101 class list, surnames only | Give me the last names of everyone taking cs-101.'
  - '"Linear Algebra" -title +teacher +worksIn +deptName = Which department is the person teaching Linear Algebra from? | linear algebra instructor''s school'
  - '"Omar Haddad" -lecturerName -teacher -course count = How many enrolments are there in Omar Haddad''s classes? | registration count across courses taught by omar haddad'
  - '"Statistics" -title +prereq +title = What do I need to pass before Statistics? | statistics prereqs'
  - '"Linear Algebra" -title -prereq +title = Which courses does Linear Algebra unlock? | modules that require linear algebra'
  - '"Statistics" -deptName +budget = How much money does the Statistics department get? | statistics dept budget'
  - '"Moreau" -lecturerName +salary = What does Moreau earn? | annual pay of lecturer moreau'
  - '"Moreau" -lastName +born = When was the student Moreau born? | dob for surname moreau'
  - 'Student with(+firstName "Jonas") with(+lastName "Lindqvist") +gpa = What''s Jonas Lindqvist''s GPA? | grade point average jonas lindqvist'
  - 'Student eq(+studentId, 20417) show(+firstName, +lastName) = first name and surname for student id 20417 | Who has matric no 20417? Given and family name.'
  - '"Baker" -lastName +studentId = Baker''s student number | what is the matric no of baker'
  - 'Enrolment with(+student +firstName "Mateo") with(+course +title "Ethics") +mark = How did Mateo do in Ethics? | mateo''s ethics grade'
  - "Student top(+born) +firstName = first name of the youngest student | What's the given name of the learner born last?"
  - 'Student lt(+admitted, 2020) isnt(Postgrad) count = How many students who joined before 2020 are not postgrads? | excluding graduate students, count admissions earlier than 2020'
  - 'Student between(+born, 1990, 1999) +lastName = surnames of students born in the 1990s | Last names of everyone with a dob between 1990 and 1999, please.'
  - 'Student +sex show(it, count(back)) = student numbers by gender | How many learners are there of each sex?'
  - 'Lecturer +rank show(it, avg(back +salary)) = average pay for each rank | What do lecturers make on average, broken down by job title?'
  - 'Enrolment +term top(count(back)) = Which semester is busiest for registrations? | term with most enrolments'
  - 'Course gt(count(-course), +capacity) +title = Which classes are oversubscribed, with more enrolments than seats? | courses where registrations exceed the cap'
  - 'Student with(-student +course +title "Ethics") with(-student +course +title "CS-101") +lastName = surnames of students taking both Ethics and CS-101 | Who is in cs-101 and also in ethics? Last names.'
  - "Student lacks(-student) +studentId = ids of students who haven't signed up for anything | Which matric numbers have no enrolment at all?"
  - 'Lecturer or(gt(+salary, 90000), with(+tenured "true")) count = How many lecturers either have tenure or make over 90,000? | count faculty that are tenured or paid above 90000'
  - 'Lecturer with(+worksIn +deptName "Law"|"History") top(+salary) +lecturerName = best paid lecturer across Law and History | Who earns the most out of those working in law or history?'
  - '"Li Wen" -lecturerName -teacher with(+title "Ethics") ask = Does Li Wen teach Ethics? | is ethics one of li wen''s courses'
  - 'Student lacks(-student lt(+mark, 50)) count = How many students have never scored below 50? | number of learners with no mark under 50'
  - 'Department top(ratio(count(-major), count(-worksIn))) +deptName = Which department has the most majors per lecturer? | school with the highest student to staff ratio'
  - 'Postgrad lacks(+advisor) +lastName = surnames of postgrads still without a supervisor | Which graduate students have no advisor? Give last names.'
  - 'Student with(+sex "M") ge(+admitted, 2023-09) show(avg(+gpa)) = mean GPA of men admitted since September 2023 | For male students who matriculated in September 2023 or later, what''s the average gpa?'
  - '"Grace" -firstName none = What''s Grace''s phone number? | which hall does grace live in'
  - '"Ethics" -title none = What room is Ethics held in? | ethics reading list'
  - 'Student none = students who still owe tuition | Who is likely to drop out next year?'
  - '"Peter Stone" -lecturerName none = When was Peter Stone hired? | peter stone office hours'
  - 'Lecturer none = which lecturer has published the most | oldest faculty member'
  - '"History" -deptName -major none = What percentage of History majors are women? | nationalities of the students majoring in history'
  - 'Course none = Which course has the earliest exam? | recommend me a fun elective'
