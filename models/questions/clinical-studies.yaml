# Model-labelled. The format is described in README.md.
classes:
  Trial: trial | study | protocol = AURORA-2 | NCT-0441 | Heartsafe | PRISM | Clear Skin Extension | Beacon
  Rct: Trial > randomised trial | rct | randomized controlled trial
  Drug: drug | compound | treatment | medicine = Velotinib | BX-118 | Oramycin | Placebo | Tessamab
  Biologic: Drug > biologic | biological product
  Condition: condition | disease | indication = Asthma | Type 2 Diabetes | Psoriasis | Heart Failure | Migraine
  Organisation: organisation | institution | organization = Halden Pharma | St Brigid Hospital | Novacure | UMC Leyden | Beacon
  Arm: arm | treatment group | cohort
  Event: adverse event | side effect report | ae
relations:
  sponsor: Trial > Organisation; sponsor | funded by | lead sponsor | ~sponsors
  site: Trial > Organisation; site | conducted at | study centre | ~hosts
  condition: Trial > Condition; condition studied | indication | ~studied in
  phase: Trial > text; phase | study phase = phase I | phase II | phase III | phase IV
  status: Trial > text; status | overall status | state = recruiting | completed | terminated | suspended
  blinded: Trial > text; blinded | masking used = true | false
  start: Trial > date; start date | started | first patient in
  end: Trial > date; completion date | ended | end dt
  target: Trial > number; target enrolment | planned sample size | target n
  enrolled: Trial > number; actual enrolment | participants | n enrolled
  budget: Trial > number; budget | total cost
  armOf: Arm > Trial; arm of | study | ~has arm
  drug: Arm > Drug; intervention | drug given | trt | ~given in
  dose: Arm > number; dose | dose mg | daily dosage
  response: Arm > number; response rate | orr | efficacy
  dropouts: Arm > number; withdrawals | dropouts
  seenIn: Event > Arm; occurred in | arm | ~adverse events
  term: Event > text; event term | reaction | meddra pt = nausea | headache | rash | dizziness
  grade: Event > number; severity grade | ctcae grade | severity
  reported: Event > date; reported on | report date
  maker: Drug > Organisation; manufacturer | developed by | mfr | ~makes
  halfLife: Drug > number; half life | t half hours
  route: Drug > text; route | route of administration | roa = oral | intravenous | topical | inhaled
  country: Organisation > text; country | located in = Ireland | Netherlands | Switzerland | Canada
questions:
  - '"Novacure" -sponsor eq(count(+site), 1) count = How many Novacure-funded trials run at just one site? | count studies sponsored by novacure having exactly 1 centre'
  - '"NCT-0441" -armOf show(sum(+dropouts)) = How many people pulled out of NCT-0441 altogether? | total withdrawals over all nct-0441 arms'
  - 'Condition without(-condition +blinded "true") count = How many diseases have no blinded study? | count conditions never studied in a masked trial'
  - '"Placebo" -drug +armOf = Which trials are placebo-controlled? | studies with a Placebo arm'
  - 'Arm top(+dropouts, 3) show(+armOf, +drug) = study and drug of the three arms that lost the most patients | For the top 3 cohorts by withdrawals, which trial and what treatment?'
  - 'Event ge(+grade, 5) ask = Has there been any adverse event of grade 5 or more? | any ae with severity at least five?'
  - 'Trial with(+condition "Heart Failure") with(+condition "Type 2 Diabetes") ask = Is there a trial covering both Heart Failure and Type 2 Diabetes? | does any one study look at type 2 diabetes together with heart failure'
  - 'Trial with(+condition "Migraine") with(+status "recruiting") = I get migraines, which studies are still taking people? | recruiting Migraine trials'
  - '"UMC Leyden" -site +sponsor = Who pays for the studies run at UMC Leyden? | sponsors of trials hosted by umc leyden'
  - '"Heartsafe" +site show(it, count(-site)) = For each Heartsafe site, how many trials does it host? | heartsafe centres with the number of studies conducted at each'
  - 'Trial gt(count(-armOf), avg) with(+phase "phase II") = Of the trials with more arms than average, which are phase II? | studies with an above-average number of treatment groups that are in phase II'
  - '"Halden Pharma" -maker not("Velotinib") show(it, +halfLife) = Halden Pharma''s drugs other than Velotinib, with half-life | Apart from velotinib, what does halden pharma make and what''s the half life of each?'
  - '"Novacure" -sponsor between(+end, 2020, 2022) +status = status of Novacure-sponsored trials with an end date between 2020 and 2022 | What state are the studies in that novacure funded and that finished from 2020 to 2022?'
  - '"Oramycin" -drug +armOf with(+phase "phase I") count = How many phase I trials tested Oramycin? | oramycin phase I study count'
  - '"BX-118" -drug +armOf show(+phase, +target) = phase and planned sample size of the BX-118 studies | What phase are the trials giving bx-118 in, and how many patients do they aim for?'
  - "Drug +maker show(it, avg(back +halfLife)) = mean half-life of drugs by manufacturer | For each developer, what's the average half life of its compounds?"
  - '"Oramycin":Drug none = How much does Oramycin cost per pack? | is oramycin safe in pregnancy'
  - '"Oramycin" -drug -seenIn +term = What side effects have people had on Oramycin? | oramycin reactions reported'
  - 'Condition bottom(count(-condition), 3) = the three least studied diseases | Which 3 indications have the fewest trials?'
  - '"PRISM" -armOf +drug with(+route "oral") count = How many of the drugs in PRISM are taken by mouth? | count oral treatments given in prism'
  - '"Asthma":Condition describe = Show me what we know about Asthma | asthma info'
  - '"UMC Leyden" -sponsor show(sum(+target)) = How many patients do the trials sponsored by UMC Leyden plan to recruit in all? | sum of target n where umc leyden is lead sponsor'
  - '"Beacon" -maker = What medicines does Beacon make? | compounds developed by beacon'
  - '"Beacon" +sponsor = Who''s funding the Beacon study? | beacon trial sponsor'
  - 'Drug sortdown(count(-drug)) show(it, +route) = Drugs and their route, ordered from most arms to fewest | list each compound with how it is administered, those given in the most cohorts first'
  - '"Halden Pharma" -maker lacks(-drug) = Which Halden Pharma compounds have never been given in any arm? | untested drugs from halden pharma'
  - 'Organisation with(-maker +route "inhaled") = Who makes inhaled medicines? | manufacturers of a drug that is breathed in'
  - 'Organisation none = Which hospital has the most beds? | organisations by annual revenue'
  - 'Event starts(+term, "head") show(max(+grade)) = worst grade among events whose term starts with head | For reactions beginning "head", what''s the highest severity?'
  - 'Drug without(+route "oral") bottom(+halfLife) = non-oral drug with the shortest half-life | Leaving out those taken by mouth, which compound has the lowest half life?'
  - '"Tessamab" +maker = Who is behind Tessamab? | tessamab mfr'
  - '"Tessamab":Drug show(+route, +halfLife) = How is Tessamab given and what''s its half-life? | tessamab roa, t half'
  - 'Arm lacks(-seenIn) show(+armOf, +dose) = trial and dose for arms with no adverse events | Where a cohort had no side effects reported, which study was it and at what dosage?'
  - 'Event between(+grade, 3, 4) count = how many AEs were grade 3 to 4 | Count side effect reports with severity between three and four.'
  - '"Heartsafe" -armOf top(+response) +drug = Which treatment worked best in Heartsafe? | drug of the heartsafe arm with the highest response rate'
  - '"rash" -term +seenIn +drug = What were patients taking when they got a rash? | drugs associated with rash reports'
  - "Drug +route show(it, count(back)) = number of drugs per route of administration | Break the compounds down by how they're given, with counts."
  - '"NCT-0441" +sponsor -sponsor others = What else is NCT-0441''s sponsor funding? | other studies with the same lead sponsor as nct-0441'
  - '"Asthma" -condition -armOf show(max(+dose)) = What''s the highest dose given in any Asthma trial? | max dosage across asthma studies'
  - '"St Brigid Hospital" -site with(+blinded "false") = open-label trials running at St Brigid Hospital | Which studies hosted by st brigid hospital are not blinded?'
  - '"Velotinib" -drug +armOf show(it, avg(back +response)) = average response rate of the Velotinib arms, per trial | For each study, how well did velotinib cohorts respond on average?'
  - '"AURORA-2" -armOf +drug ask("BX-118") = Is BX-118 given in AURORA-2? | does aurora-2 test bx-118'
  - 'Trial +start top(count(back)) = On which date did the most trials start? | most common study start date'
  - '"Placebo" -drug +armOf show(max(+enrolled), avg(+target)) = largest actual enrolment and mean target enrolment of trials with a Placebo arm | For studies using placebo, what''s the most participants any enrolled and the average planned sample size?'
  - '"Novacure" -sponsor +site count = At how many centres are Novacure''s sponsored trials being run? | number of sites used by studies novacure funds'
  - '"NCT-0441" -armOf -seenIn count = How many adverse events were there in NCT-0441? | nct-0441 AE count'
  - '"Psoriasis" -condition -armOf +drug = What''s being tried for Psoriasis? | medicines tested in psoriasis studies'
  - '"Tessamab" -drug +armOf +condition = Which diseases is Tessamab being tested against? | tessamab indications under study'
  - '"Clear Skin Extension" +site +country = In which countries does Clear Skin Extension run? | clear skin extension site countries'
  - '"Migraine" -condition +sponsor = Who is putting money into Migraine research? | funders of migraine trials'
  - '"PRISM" +enrolled = How many people took part in PRISM? | prism n enrolled'
  - 'Trial lt(+enrolled, +target) = Which trials fell short of their recruitment goal? | studies where actual enrolment is below target'
  - 'Trial top(diff(+end, +start)) = Which study ran the longest? | trial with the biggest span from start to completion'
  - 'Trial top(ratio(+budget, +enrolled)) = most expensive trial per participant | Which protocol has the highest cost for each patient enrolled?'
  - '"AURORA-2"|"PRISM":Trial bottom(+start) = Which began first, AURORA-2 or PRISM? | earlier start: prism or aurora-2'
  - 'Trial gt(+budget, "Heartsafe") = trials that cost more than Heartsafe | Which studies have a bigger budget than heartsafe''s?'
  - '"Tessamab":Drug ask(Biologic) = Is Tessamab a biologic? | tessamab, biological product yes or no'
  - 'Rct ge(+enrolled, 1000) with(+status "completed") = finished RCTs with at least 1,000 participants | Which randomised trials enrolled 1000 or more and are completed?'
  - 'Trial isnt(Rct) count = How many studies are not randomised? | non-RCT trial count'
  - 'Event +term top(count(back)) = most frequent side effect | Which reaction gets reported the most?'
  - 'Event ge(+reported, 2023) +term show(it, count(back)) = AE counts by term, reported from 2023 on | Since the start of 2023, how many reports of each reaction have come in?'
  - 'Trial with(+status "terminated"|"suspended") +sponsor = Who sponsored the trials that were terminated or suspended? | funders of suspended or terminated studies'
  - 'Trial with(+site +country "Netherlands") gt(+start, 2021-03) = trials with a Dutch site that kicked off after March 2021 | Which studies conducted in the Netherlands started later than March 2021?'
  - 'Trial lacks(+end) = studies missing a completion date | Which trials have no end date entered?'
  - 'Trial or(gt(+budget, 2500000), with(+phase "phase III")) = trials that are phase III or cost over 2.5 million | Find studies with either a budget above 2,500,000 or phase III.'
  - 'Drug without(-drug -seenIn +term "nausea") = Which drugs have never been linked to nausea? | compounds with no nausea reports'
  - '"Halden Pharma":Organisation connect("Psoriasis":Condition) = What connects Halden Pharma with Psoriasis? | how are halden pharma and psoriasis related'
  - '"AURORA-2":Trial show(diff(+enrolled, "PRISM")) = How many more participants did AURORA-2 have than PRISM? | actual enrolment of aurora-2 minus prism''s'
  - 'Arm with(+armOf "PRISM") with(+drug "Velotinib") +dose = How much Velotinib do patients get in PRISM? | velotinib dose, prism'
  - 'Biologic gt(+halfLife, 48) sort(+halfLife) = biologics with a half-life over 48 hours, shortest first | Sort the biological products whose half life exceeds 48 in ascending order of it.'
  - 'Organisation has(-sponsor) has(-site) = organisations that both fund and host trials | Which institutions are a sponsor of something and also a study site?'
  - 'Trial gt(count(+site +country), 1) = multinational trials, with sites in more than one country | Which studies are conducted in several countries?'
  - 'Trial top(+budget, 5) show(it, +sponsor, +budget) = five costliest trials with sponsor and budget | Show the 5 best-funded studies, who pays for them and how much.'
  - '"Heartsafe":Trial none = Who is the principal investigator of Heartsafe? | heartsafe exclusion criteria'
  - 'Trial with(+status "terminated") none = Why were the terminated trials stopped? | reasons for termination of terminated studies'
  - '"PRISM" -armOf none = mean patient age in each PRISM arm | What share of the prism cohorts were women?'
  - '"Asthma":Condition none = How many people worldwide suffer from Asthma? | asthma icd code'
  - 'Drug none = Which drug will be approved next? | compounds whose patent has expired'
  - '"BX-118":Drug none = molecular weight of BX-118 | How does bx-118 work?'
