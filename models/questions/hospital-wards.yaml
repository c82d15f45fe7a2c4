# Model-labelled. The format is described in README.md.
classes:
  Hospital: hospital | clinic | medical centre = St Brendan | Northgate General | Mercy | RVH-2 | Lakeview Infirmary
  Ward: ward | unit | nursing unit = Ward 4B | Maple | Nightingale | AMU-1 | East Wing Surgical
  Icu: Ward > intensive care unit | icu | critical care ward
  Patient: patient | inpatient | case = Edith Marsh | Kofi Boateng | P-10442 | Lucia Ferrante | Rose
  Clinician: clinician | staff member | practitioner = Dr Amari | Helen Voss | Nightingale | Samir Haddad | J. Okoro
  Surgeon: Clinician > surgeon | operating doctor
  Nurse: Clinician > nurse | registered nurse
  Admission: admission | stay | episode
relations:
  partOf: Ward > Hospital; part of | hospital | site | ~has ward
  beds: Ward > number; beds | bed count | capacity
  occupied: Ward > number; occupied beds | occupancy | beds in use
  floor: Ward > number; floor | level | storey
  specialty: Ward > text; specialty | service | spec cd = cardiology | oncology | paediatrics | maternity | orthopaedics
  lead: Ward > Clinician; ward manager | led by | in charge | ~manages
  opened: Hospital > date; opened | opening date | established
  town: Hospital > text; town | city | locality = Galway | Leeds | Dundee | Newport
  worksOn: Clinician > Ward; works on | assigned ward | rostered to | ~staff
  experience: Clinician > number; years of experience | years in practice | exp yrs
  patient: Admission > Patient; patient | person admitted | pt | ~has admission
  ward: Admission > Ward; admitted to | ward | adm unit | ~ward admission
  attending: Admission > Clinician; attending | responsible clinician | seen by | ~attended
  admitted: Admission > date; admission date | admitted on | adm dt
  discharged: Admission > date; discharge date | discharged on | disch dt
  nights: Admission > number; length of stay | los | nights
  cost: Admission > number; cost | total charges | billed amt
  diagnosis: Admission > text; diagnosis | dx | presenting condition = pneumonia | stroke | hip fracture | sepsis | asthma
  emergency: Admission > text; emergency | unplanned | emerg flag = true | false
  age: Patient > number; age | age years
  weight: Patient > number; weight | body mass | wt kg
  sex: Patient > text; sex | gender = F | M
  blood: Patient > text; blood group | blood type | abo = O neg | A pos | B pos | AB neg
questions:
  - '"P-10442" -patient +attending = Who looked after P-10442? | clinicians that treated p-10442'
  - '"Lucia Ferrante" -patient +ward +partOf = Which hospitals has Lucia Ferrante stayed in? | lucia ferrante was treated at what hospital'
  - '"Dr Amari" -attending +patient = Dr Amari''s patients | Who has been under the care of dr amari?'
  - '"Maple" -ward +patient = who''s been on Maple | List the people admitted to maple.'
  - '"Edith Marsh" -patient +diagnosis = What was wrong with Edith Marsh? | edith marsh dx'
  - '"Helen Voss" +worksOn +partOf +town = What town does Helen Voss work in? | city where helen voss is employed'
  - '"Mercy" -partOf -worksOn = who works at Mercy | Could I have a staff list for mercy?'
  - "Ward isnt(Icu) show(it, +lead) = Show every ward that isn't intensive care with its manager. | non-ICU wards and who runs each"
  - 'Clinician lt(+experience, 2) -attending count = How many admissions were handled by staff with under two years in practice? | count of stays whose attending has less than 2 yrs experience'
  - 'Patient contains(+blood, "neg") = patients whose blood group contains neg | Who has "neg" in their blood type?'
  - 'Admission with(+emergency "true") count = How many unplanned admissions were there? | number of emergency stays'
  - 'Ward lacks(+lead) count = how many wards have nobody in charge | Number of units without a manager?'
  - '"Rose" -patient gt(+nights, 5) show(+diagnosis, +cost) = diagnosis and cost of Rose''s stays longer than five nights | When rose was in for more than 5 nights, what was it for and what was billed?'
  - "Clinician is(Surgeon) show(max(+experience)) = What's the most years of experience any surgeon has? | max years in practice among surgeons"
  - '"Rose" -patient top(+admitted) +ward = Where was Rose put on her latest admission? | ward of rose''s most recent stay'
  - '"Nightingale" +beds = how many beds does Nightingale have | Capacity of the nightingale ward?'
  - '"Nightingale" -lead = Which ward does Nightingale run? | unit managed by nightingale'
  - '"AMU-1" -ward show(+patient, +admitted) = AMU-1 admissions, patient and date in | Who was admitted to amu-1, and when?'
  - '"Samir Haddad" +worksOn -worksOn others = Who works alongside Samir Haddad on his ward? | samir haddad''s ward colleagues'
  - '"St Brendan" -partOf with(+specialty "cardiology") count = How many heart wards does St Brendan have? | number of cardiology units at st brendan'
  - '"East Wing Surgical" -worksOn is(Nurse) count = how many nurses on East Wing Surgical | Count the registered nurses rostered to east wing surgical.'
  - 'Ward is(Icu) show(it, avg(-ward +nights)) = average length of stay for each ICU | Per intensive care unit, how long do people stay on average?'
  - '"Lucia Ferrante" -patient ask = Has Lucia Ferrante ever been admitted? | any stays on record for lucia ferrante'
  - '"Edith Marsh" -patient with(+ward "Maple") +attending = Who saw Edith Marsh when she was on Maple? | attending for edith marsh''s maple stay'
  - 'Hospital gt(sum(-partOf +beds), 400) = hospitals with more than 400 beds in total | Where do the wards add up to over 400 beds?'
  - 'Admission or(gt(+nights, 14), gt(+cost, 20000)) = stays over 14 nights or costing more than 20,000 | Find admissions that either ran longer than fourteen nights or were billed above 20000.'
  - '"Northgate General" -partOf show(+specialty, +floor) = specialty and floor of each Northgate General ward | What do the units at northgate general do, and what level are they on?'
  - 'Patient top(+weight) = heaviest patient | Who weighs the most?'
  - 'Patient top(+age, 5) = Who are the five oldest patients? | 5 most elderly inpatients'
  - '"Maple" -ward with(+diagnosis "pneumonia") sort(+cost) = pneumonia stays on Maple, cheapest first | Sort maple''s admissions for pneumonia by charges, ascending.'
  - 'Clinician bottom(+experience) +worksOn = Where does our least experienced clinician work? | ward of the most junior staff member'
  - 'Patient lacks(+blood) = whose blood type is missing | Patients with no blood group recorded'
  - 'Ward without(+partOf "Mercy") with(+specialty "maternity") ask = Is there a maternity ward anywhere other than Mercy? | outside mercy, do any units do maternity'
  - 'Clinician is(Nurse) ge(+worksOn +beds, 30) = nurses on wards of at least 30 beds | Which nurses are assigned to a unit with 30 or more beds?'
  - '"Samir Haddad" -attending gt(+admitted, 2024-02) count = How many admissions has Samir Haddad attended after February 2024? | samir haddad''s number of cases admitted later than Feb 2024'
  - '"Ward 4B" +partOf = Where is Ward 4B, which hospital? | ward 4b belongs to what site'
  - 'Hospital with(+town "Galway") = hospitals in Galway | I''m in galway, what medical centres are there?'
  - '"Helen Voss" show(diff(+experience, "J. Okoro")) = How many more years has Helen Voss practised than J. Okoro? | experience gap, helen voss minus j. okoro'
  - 'Hospital lt(count(-partOf), 4) count = How many hospitals have fewer than four wards? | count sites with under 4 units'
  - '"Kofi Boateng" -patient with(+diagnosis "asthma") count = How many times has Kofi Boateng been in with asthma? | kofi boateng asthma admissions count'
  - 'Hospital bottom(+opened) = oldest hospital | Which medical centre opened its doors first?'
  - 'Ward bottom(+beds, 3) = three smallest wards | Which 3 units have the fewest beds?'
  - 'Admission top(+nights) show(+admitted, +discharged) = When did the longest stay begin and end? | admission and discharge dates for the highest los'
  - 'Admission with(+diagnosis "stroke") top(+cost) +patient = Who had the most expensive stroke admission? | patient on the costliest stay for stroke'
  - '"Rose" -patient +discharged = When did Rose go home? | rose discharge dates'
  - 'Patient with(+sex "F") -patient show(sum(+cost), avg(+nights)) = total cost and average stay for women | For female patients, what''s the sum of charges and the mean number of nights?'
  - 'Ward with(+specialty "oncology") not("Maple") = cancer wards other than Maple | Besides maple, which units do oncology?'
  - 'Admission between(+admitted, 2022, 2023) +attending = Who attended admissions between 2022 and 2023? | clinicians responsible for stays that began from 2022 to 2023'
  - 'Ward top(diff(+beds, +occupied)) = Which ward has the most free beds? | unit with the largest gap between capacity and beds in use'
  - 'Ward ge(+occupied, +beds) = which wards are full | Units where occupancy has reached or passed capacity'
  - '"Ward 4B" show(diff(+beds, +occupied)) = How many empty beds are there on Ward 4B? | ward 4b spare beds'
  - 'Patient gt(count(-patient), 1) = Who has been admitted more than once? | patients with multiple stays'
  - 'Admission +diagnosis top(count(back)) = What do people most often come in with? | commonest diagnosis'
  - 'Admission +diagnosis show(it, avg(back +cost)) = mean cost by diagnosis | For each condition, what does a stay cost on average?'
  - 'Admission with(+diagnosis "sepsis") +ward show(it, count(back)) = sepsis admissions per ward | How many sepsis stays did each unit have?'
  - "Admission lacks(+discharged) +patient = Who hasn't been discharged yet? | patients on stays with no discharge date"
  - 'Patient with(+sex "M") gt(+age, 65) with(-patient +diagnosis "hip fracture") = men over 65 who''ve had a hip fracture | Which male patients older than 65 came in with a broken hip?'
  - 'Patient lt(+age, "Kofi Boateng") count = How many patients are younger than Kofi Boateng? | number of inpatients with age below kofi boateng''s'
  - '"J. Okoro" ask(Surgeon) = Is J. Okoro a surgeon? | j. okoro, surgeon yes or no'
  - '"Edith Marsh" -patient +attending ask("Dr Amari") = Was Edith Marsh ever seen by Dr Amari? | has edith marsh been under dr amari'
  - '"P-10442" gt(+age, 18) ask = Is P-10442 over 18? | p-10442 older than eighteen?'
  - '"Kofi Boateng" connect("Helen Voss":Clinician) = How does Kofi Boateng know Helen Voss? | connection between kofi boateng and helen voss'
  - '"RVH-2" describe = give me the rundown on RVH-2 | What is rvh-2?'
  - '"Mercy"|"Lakeview Infirmary":Hospital top(count(-partOf)) = Which has more wards, Mercy or Lakeview Infirmary? | lakeview infirmary vs mercy, who has the greater number of units'
  - 'Clinician lacks(-attending) is(Surgeon) = surgeons who have never attended an admission | Which surgeons have no stays to their name?'
  - 'Patient with(-patient +diagnosis "stroke") with(-patient +diagnosis "pneumonia") = Who has had both a stroke and pneumonia? | patients admitted for pneumonia and also for stroke'
  - "Clinician top(count(-attending +patient)) = Which clinician has treated the most patients? | practitioner who's seen the largest number of different people"
  - 'Admission gt(+nights, avg) with(+emergency "false") = planned admissions that lasted longer than the average of all stays | Of the stays with above-average los, which were not emergencies?'
  - 'Patient with(+blood "O neg") show(it, +age, +weight) = O neg patients with age and weight | List everyone with blood type o neg, how old they are and how heavy.'
  - 'Ward eq(+floor, 3) with(+partOf "St Brendan") = What''s on floor 3 at St Brendan? | st brendan wards on level three'
  - 'Hospital without(-partOf +specialty "paediatrics") = hospitals with no children''s ward | Which sites don''t have a paediatrics unit?'
  - '"Nightingale":Ward none = What are the visiting hours on Nightingale ward? | phone extension for the nightingale unit'
  - '"Edith Marsh" none = What medication is Edith Marsh on? | edith marsh next of kin'
  - 'Patient none = which patients are allergic to penicillin | Who is the tallest patient?'
  - 'Clinician is(Nurse) none = How much are the nurses paid? | which nurses are on night shift'
  - 'Admission with(+diagnosis "sepsis") none = What percentage of sepsis admissions were emergencies? | how should sepsis cases be treated'
  - '"Lakeview Infirmary" none = lakeview infirmary inspection rating | How busy will Lakeview Infirmary be this winter?'
