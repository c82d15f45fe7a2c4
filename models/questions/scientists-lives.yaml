# Model-labelled. The format is described in README.md.
classes:
  Scientist: scientist | researcher | person = Irena Kovac | Tobias Lindqvist | Wen Shuyi | A. R. Menon | Clara Oyelaran | Halden
  Physicist: Scientist > physicist
  Institute: institution | university | institute = Marburg Polytechnic | IRNS | Halden | Royal Institute of Tarn | Coldwater Lab
  Town: city | town | location = Uppsala | Graz | Madras | Leiden | Bath
  Country: country | nation = Sweden | Austria | India | Netherlands | China
  Discovery: discovery | invention | finding = Kovac effect | spin echo | cold cathode valve | Compound K-17 | drift
  Prize: award | prize | medal = Faraway Medal | Brandt Prize | Golden Prism | Lorne Award
  Education: education | degree record | course of study
  Job: employment | appointment | post
  Honour: award honor | prize win | awarding
relations:
  born: Scientist > date; date of birth | born
  died: Scientist > date; date of death | dod
  birthplace: Scientist > Town; place of birth | birth place | ~people born here
  deathplace: Scientist > Town; place of death | died in | ~people died here
  nationality: Scientist > Country; nationality | country of citizenship | ~citizens
  gender: Scientist > text; gender | sex = female | male
  field: Scientist > text; field of work | discipline = chemistry | astronomy | genetics | mathematics
  papers: Scientist > number; publications | paper count | n papers
  citations: Scientist > number; citations | times cited
  spouse: Scientist > Scientist; spouse | married to | ~spouse of
  parent: Scientist > Scientist; parents | child of | ~children
  education: Scientist > Education; education | studies | ~student
  school: Education > Institute; institution | school | ~students graduates
  degree: Education > text; degree | qualification = PhD | MSc | BSc
  advisor: Education > Scientist; advisor | thesis supervisor | ~supervisions
  graduated: Education > date; end date | completed
  employee: Job > Scientist; person | employee | ~employment history
  employer: Job > Institute; employer | organization | ~staff
  rank: Job > text; job title | position = professor | lecturer | director | assistant
  hired: Job > date; from | start date
  years: Job > number; duration | years served
  winner: Honour > Scientist; award winner | recipient | ~awards won
  award: Honour > Prize; award | prize | ~winners
  year: Honour > date; year | point in time
  honouredFor: Honour > Discovery; winning work | for work | ~recognitions
  discoverer: Discovery > Scientist; discoverer or inventor | discovered by | ~known for
  found: Discovery > date; time of discovery | discovered
  city: Institute > Town; location | headquarters | ~institutions
  endowment: Institute > number; endowment | funds
  country: Town > Country; country | contained by | ~contains
  population: Town > number; population | pop
  money: Prize > number; prize money | amount
  namesake: Prize > Scientist; named after | eponym | ~namesakes
questions:
  - '"Irena Kovac" +birthplace = what town is irena kovac from | irena kovac hometown'
  - '"Wen Shuyi" -discoverer = what did wen shuyi come up with | what is wen shuyi famous for'
  - '"cold cathode valve" +discoverer = who thought up the cold cathode valve | who''s behind the cold cathode valve'
  - '"Tobias Lindqvist" +field = what kind of science did tobias lindqvist do | what did tobias lindqvist work on'
  - '"Clara Oyelaran" +spouse = who is clara oyelaran''s hubby | clara oyelaran other half'
  - '"A. R. Menon" +deathplace = where did a. r. menon spend his last day | where did a. r. menon pass away'
  - '"Brandt Prize" +money = how much do you get for the brandt prize | what''s the brandt prize worth'
  - '"Coldwater Lab" +city = where do i find coldwater lab | what town is coldwater lab in'
  - '"Irena Kovac" -parent = irena kovac kids | who are the sons and daughters of irena kovac'
  - '"Golden Prism" +namesake = who does the golden prism get its name from | in whose memory is the golden prism given'
  - '"Wen Shuyi" +education +school = where did wen shuyi go to college | Wen Shuyi''s alma mater'
  - '"Tobias Lindqvist" -employee +employer = where did tobias lindqvist work | Who had Tobias Lindqvist on the payroll?'
  - '"Clara Oyelaran" -winner +award = what has clara oyelaran won | Which medals went to Clara Oyelaran?'
  - '"Faraway Medal" -award eq(+year, 1954) +winner = who got the faraway medal in 1954 | 1954 Faraway Medal laureate'
  - '"Irena Kovac" +education with(+school "Marburg Polytechnic") +graduated = when did irena kovac finish at marburg polytechnic | What year did Irena Kovac get out of Marburg Polytechnic with her diploma?'
  - '"A. R. Menon" +education +advisor = who did a. r. menon study under | A. R. Menon''s mentor'
  - '"Wen Shuyi" -winner with(+award "Lorne Award") +honouredFor = what did wen shuyi win the lorne award for | Which breakthrough earned Wen Shuyi the Lorne Award?'
  - '"IRNS" -employer eq(+hired, 1971) +employee = who joined irns in 1971 | Whom did IRNS take on in 1971?'
  - '"Halden" -advisor -education = who did halden supervise | Halden''s doctoral and other students'
  - '"Clara Oyelaran" -employee with(+employer "Coldwater Lab") +rank = what did clara oyelaran do at coldwater lab | Clara Oyelaran worked at Coldwater Lab as what?'
  - '"Irena Kovac" +spouse +parent +nationality = what passport do the folks of irena kovac''s husband hold | Irena Kovac''s partner''s mum and dad''s homeland'
  - '"Wen Shuyi" +parent +parent +birthplace = hometown of wen shuyi''s folks'' folks | Where do the grandparents of Wen Shuyi hail from?'
  - '"spin echo" +discoverer +spouse +field = line of work of the wife of spin echo''s inventor | What does the better half of the brain behind spin echo study?'
  - '"Halden" +spouse +spouse +died = when did halden''s wife''s husband pass | the partner of the partner of Halden died when'
  - '"Tobias Lindqvist" +education +advisor +birthplace = where was tobias lindqvist''s old prof from | native town of the mentor of Tobias Lindqvist'
  - '"Brandt Prize" +namesake -parent -discoverer = what did the kids of the brandt prize''s eponym invent | breakthroughs of the offspring of the person Brandt Prize honours in its name'
  - '"A. R. Menon" -parent +parent +citations = how cited are the mom and dad of a. r. menon''s kid | A. R. Menon''s child''s parents'' citation tally'
  - '"Clara Oyelaran" +birthplace -birthplace +field = what do the natives of clara oyelaran''s hometown research | Clara Oyelaran''s birth town''s sons'' and daughters'' specialities'
  - '"Kovac effect" +discoverer +deathplace +country = in what land did the kovac effect''s finder breathe their last | nation of the dying place of whoever spotted the Kovac effect'
  - '"drift" +discoverer -discoverer +found = dates of all the breakthroughs of drift''s discoverer | When were the finds of the person behind drift made?'
  - 'Country without(-country -birthplace "Tobias Lindqvist") count = How many countries are there besides the one Tobias Lindqvist was born in? | count nations that don''t contain tobias lindqvist''s birthplace'
  - '"A. R. Menon" -parent +birthplace without(+country "India") = In which towns outside India were A. R. Menon''s children born? | birthplaces of a. r. menon''s kids, not in india'
  - '"Sweden" -country le(+population, 50000) show(it, +population) = Swedish towns of at most 50,000 people, with the figure | Which places in Sweden have 50000 inhabitants or fewer, and how many?'
  - '"India" -nationality ask("Wen Shuyi") = Is Wen Shuyi Indian? | does india count wen shuyi as a citizen'
  - 'Scientist top(ratio(+citations, +papers)) = Who gets the most citations per paper? | researcher with the best ratio of times cited to publications'
  - "Scientist show(min(+citations)) = What's the lowest citation count anyone has? | minimum times cited"
  - 'Institute has(-school with(+degree "PhD")) +city top(count(back)) = Which city has the most institutions that granted a PhD? | town with the largest number of doctorate-awarding universities'
  - '"IRNS" -employer show(sum(+years)) = How many years have people served at IRNS in total? | summed duration of irns appointments'
  - 'Prize has(-award) top(+money) = Of the prizes actually given out, which pays most? | richest medal that has a winner'
  - 'Town with(+country "Netherlands") lacks(-city) count = How many Dutch towns have no university? | number of cities in the netherlands without an institute'
  - '"Faraway Medal" -award between(+year, 1960, 1969) +winner = Who took the Faraway Medal in the 1960s? | faraway medal recipients 1960 to 1969'
  - '"China" -country -city show(min(+endowment)) = smallest endowment of any Chinese institute | What''s the lowest funds figure among universities in China?'
  - '"Wen Shuyi" +education +advisor gt(count(+education), 1) = Which of Wen Shuyi''s supervisors had several degrees? | wen shuyi advisors with more than one course of study'
  - "Scientist +nationality top(avg(back +citations)) = Which country's scientists are most cited on average? | nationality with the highest mean citations"
  - 'Scientist with(+gender "female") has(+education lt(+graduated, 1920)) = women who graduated before 1920 | Which female scientists completed a degree earlier than 1920?'
  - 'Job lt(+years, avg) count = How many appointments were shorter than average? | number of posts with below-average duration'
  - '"China" -nationality -namesake top(count(-award)) = Which prize named for a Chinese scientist has been awarded most often? | most given medal among those named after citizens of china'
  - '"Austria" -nationality gt(+citations, 1000) top(+papers) = Most prolific Austrian with over 1,000 citations | Among Austria''s researchers cited more than 1000 times, who published most?'
  - 'Education le(+graduated, 1945) count = How many degrees had been completed by 1945? | count degree records ending 1945 or earlier'
  - '"Marburg Polytechnic":Institute describe = What do you have on Marburg Polytechnic? | marburg polytechnic overview'
  - '"Compound K-17" +discoverer top(+died) = Which of the people who found Compound K-17 died last? | last to die of compound k-17''s discoverers'
  - 'Physicist lacks(-winner) = Which physicists never won anything? | physicists with no award'
  - 'Scientist gt(count(-winner), 2) show(it, +field) = Who won more than two awards, and in what discipline do they work? | researchers with over 2 prize wins plus their field'
  - 'Institute show(it, count(-employer +employee)) = How many people has each institution employed? | staff count per university'
  - '"Irena Kovac" gt(+papers, "Wen Shuyi") ask = Did Irena Kovac publish more than Wen Shuyi? | is irena kovac''s paper count above wen shuyi''s'
  - 'Scientist with(-winner +award "Brandt Prize") with(-winner +award "Lorne Award") = Who has both the Brandt Prize and the Lorne Award? | double winners, brandt prize and lorne award'
  - 'Discovery bottom(+found, 3) = the three earliest inventions | Which 3 findings came first?'
  - 'Scientist eq(+died, 1934) = Who died in 1934? | scientists we lost in 1934'
  - '"Tobias Lindqvist" show(+born, +died) = When was Tobias Lindqvist born and when did he die? | tobias lindqvist birth and death dates'
  - '"Halden":Scientist connect("Graz":Town) = How is the scientist Halden tied to Graz? | connection between halden the researcher and graz'
  - '"Wen Shuyi" +education +school +city = What city did Wen Shuyi study in? | wen shuyi''s college town'
  - '"Irena Kovac" -employee +employer -employer +employee others = Who were Irena Kovac''s colleagues? | who else worked where irena kovac did'
  - '"spin echo" -honouredFor +award = What prizes did spin echo bring? | medals given for spin echo'
  - '"Royal Institute of Tarn" -school -education = Who came out of the Royal Institute of Tarn? | royal institute of tarn alumni'
  - '"Golden Prism" -award +winner +nationality = Where are the Golden Prism laureates from, by citizenship? | countries whose nationals got the golden prism'
  - '"A. R. Menon" +education with(+degree "PhD") +school = where did a. r. menon get his doctorate | A. R. Menon''s PhD is from where?'
  - '"astronomy" -field = list the astronomers | Who is in astronomy?'
  - '"chemistry" -field with(+nationality "Sweden") count = How many Swedish chemists are there? | number of chemistry people from sweden'
  - '"genetics" -field top(+citations) = most cited geneticist | Who in genetics gets referenced the most?'
  - '"professor" -rank with(+employer "IRNS") +employee = Who are the professors at IRNS? | irns professor list'
  - '"mathematics" -field lt(+born, 1900) = mathematicians born before 1900 | Who in mathematics has a birth date earlier than 1900?'
  - '"Irena Kovac":Scientist none = what religion was irena kovac | What killed Irena Kovac?'
  - '"Kovac effect":Discovery none = how does the kovac effect work | Why does the Kovac effect matter?'
  - '"Lorne Award":Prize none = Who will win the next Lorne Award? | who sits on the lorne award jury'
  - '"Wen Shuyi" +education +school none = What is the acceptance rate at Wen Shuyi''s university? | motto of the place wen shuyi studied'
  - 'Scientist none = Which scientists were left-handed? | researcher with the highest iq'
  - '"Halden" +spouse none = What were the hobbies of Halden''s wife? | halden''s spouse''s email'
  - 'Discovery none = Which inventions were patented? | most profitable invention'
