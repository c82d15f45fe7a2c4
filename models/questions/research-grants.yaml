# Model-labelled. The format is described in README.md.
classes:
  Grant: grant | award | funded project = DeepSoil | ERC-77120 | Quantum Sensing Hub | R01-5532 | Tides | Horizon
  Fellowship: Grant > fellowship | personal award
  Researcher: researcher | scientist | academic = Amara Diallo | Henrik Sol | Mei Tanaka | Paul Rivers | J. K. Novak
  Funder: funder | funding body | agency = Wexford Trust | NSRC | Ocean Futures Fund | Kessler Foundation | Horizon
  Charity: Funder > charity | charitable funder
  Institution: institution | university | institute = Aldmoor University | TU Brenn | Coastal Research Centre | KIT-North
  Paper: paper | publication | article = Carbon Under Grass | A Survey of Spin Probes | Drift | Mapping Kelp Loss
  Role: staff allocation | project assignment | team membership
relations:
  pi: Grant > Researcher; principal investigator | pi | led by | ~leads
  funder: Grant > Funder; funder | awarded by | sponsor | ~funds
  host: Grant > Institution; host institution | administered by | ~hosts
  awarded: Grant > number; amount awarded | award value | amt
  requested: Grant > number; amount requested | asked for | req amt
  spent: Grant > number; spent to date | expenditure | actuals
  start: Grant > date; start date | begins | start dt
  end: Grant > date; end date | expires | end dt
  status: Grant > text; status | award state = active | closed | suspended
  field: Grant > text; discipline | research area | subject = ecology | physics | medicine | linguistics
  affiliation: Researcher > Institution; affiliation | works at | affil | ~staff
  hIndex: Researcher > number; h index | hirsch index
  phd: Researcher > date; phd year | doctorate awarded
  country: Institution > text; country | ctry = Germany | Sweden | Scotland | Australia
  endowment: Funder > number; endowment | total assets
  acknowledges: Paper > Grant; acknowledges | output of | ~outputs
  author: Paper > Researcher; author | written by | ~wrote
  citations: Paper > number; citations | times cited | cites
  published: Paper > date; publication date | pub year
  open: Paper > text; open access | oa = true | false
  member: Role > Researcher; team member | person | ~allocations
  project: Role > Grant; charged to | project | ~staffing
  effort: Role > number; effort | person months | pm
  role: Role > text; role | position = postdoc | co-investigator | technician
questions:
  - 'Grant not("Horizon") sortdown(+awarded) = All grants except Horizon, largest first | leave out horizon and rank the rest of the awards by value, descending'
  - 'Paper with(+author "J. K. Novak") count = How many papers has J. K. Novak written? | j. k. novak publication count'
  - '"Wexford Trust" -funder +field = What subjects does the Wexford Trust put money into? | disciplines of wexford trust awards'
  - 'Role +member count = How many different people are allocated to projects? | number of distinct researchers with a staff allocation'
  - '"Horizon" +endowment = How wealthy is the funder Horizon? | horizon total assets'
  - '"Horizon" +pi = Who runs the Horizon project? | horizon PI'
  - '"KIT-North" -host -acknowledges with(+author "Paul Rivers") sortdown(+citations) = Paul Rivers'' papers from grants hosted at KIT-North, most cited first | Rank by descending citations the outputs of kit-north''s awards that paul rivers wrote.'
  - '"A Survey of Spin Probes" +author -author others = What else have the authors of A Survey of Spin Probes published? | other papers by whoever wrote a survey of spin probes'
  - 'Grant with(+pi "Henrik Sol") = Which grants does Henrik Sol lead? | awards with henrik sol as principal investigator'
  - '"NSRC":Funder none = When is the next NSRC application deadline? | nsrc success rate'
  - 'Grant show(sum(+awarded)) = How much funding has been awarded in all? | total value of all grants'
  - 'Paper without(+author "Amara Diallo") with(+acknowledges "DeepSoil") = DeepSoil papers that Amara Diallo isn''t an author on | Which publications credit deepsoil but weren''t written by amara diallo?'
  - 'Institution ge(count(-host), "KIT-North") = Which institutions host at least as many grants as KIT-North? | universities matching or beating kit-north on number of awards administered'
  - '"ERC-77120":Grant connect("Mei Tanaka":Researcher) = How is Mei Tanaka tied to ERC-77120? | erc-77120 and mei tanaka connection'
  - '"KIT-North" -affiliation ask("J. K. Novak") = Does J. K. Novak work at KIT-North? | is j. k. novak on kit-north''s staff'
  - "Funder sortdown(sum(-funder +awarded)) = Rank funders by how much they've given in total, biggest first | agencies in descending order of summed award value"
  - '"DeepSoil" -project show(+member, +role, +effort) = DeepSoil staffing with person, role and effort | Who is on deepsoil, in what position and for how many person months?'
  - '"Drift" +acknowledges +funder = Who paid for the research in Drift? | funding bodies behind the paper drift'
  - 'Researcher lacks(-author) = researchers who have never published | Which scientists have no papers?'
  - '"TU Brenn" -affiliation = Who''s at TU Brenn? | tu brenn academics'
  - '"Ocean Futures Fund" -funder show(it, +spent, +status) = Ocean Futures Fund grants with spend so far and status | List each award from ocean futures fund, how much of it is used and what state it''s in.'
  - '"Wexford Trust" -funder +pi show(it, count(back)) = How many Wexford Trust grants does each PI hold? | wexford trust award count by principal investigator'
  - '"Aldmoor University" -host or(gt(+awarded, 1000000), with(+field "ecology")) count = How many Aldmoor University grants are in ecology or worth over 1 million? | count awards hosted by aldmoor university that are either above 1,000,000 or ecology'
  - '"ERC-77120" +pi -pi others show(it, +start) = other grants led by the PI of ERC-77120, with start dates | What else does erc-77120''s lead investigator run, and when did each begin?'
  - 'Researcher top(+hIndex, 3) -member show(+project, +effort) = project and effort on the allocations of the three researchers with the highest h-index | For our top 3 scientists by h index, what is their time charged to and how many person months?'
  - 'Researcher top(count(-pi)) = Who is PI on the most grants? | scientist leading the largest number of awards'
  - 'Role gt(+effort, 12) with(+member "Paul Rivers") +project = On which projects is Paul Rivers down for more than twelve person months? | paul rivers allocations above 12 pm, which grants'
  - '"Amara Diallo":Researcher lt(+phd, 2015) ask = Did Amara Diallo get her doctorate before 2015? | is amara diallo''s phd year earlier than 2015'
  - "Paper le(+published, 2018) show(it, +open, +citations) = papers from 2018 or earlier with OA flag and citations | List articles published up to and including 2018, whether they're open access and how often they're cited."
  - '"Mei Tanaka" -member +project = What is Mei Tanaka working on? | grants mei tanaka''s time is charged to'
  - '"Coastal Research Centre" -host with(+status "suspended") ask = Are any of the Coastal Research Centre''s grants frozen? | does coastal research centre host a suspended award'
  - 'Funder none = Which funder has the simplest application process? | agencies that allow overheads'
  - '"KIT-North" -host show(avg(+awarded), avg(+requested)) = average amount won and average amount asked for, KIT-North grants | For awards held at kit-north, what''s the mean awarded and the mean requested?'
  - '"Tides" -project +member with(+affiliation "TU Brenn") show(max(+hIndex)) = What''s the best h-index among TU Brenn people on the Tides team? | max h index of tides team members affiliated with tu brenn'
  - 'Grant has(+end) lacks(+requested) = grants that have an end date but no requested amount | Which awards are missing the sum asked for, although the expiry is filled in?'
  - 'Charity gt(+endowment, 50000000) = charities with an endowment above 50 million | Which charitable funders hold more than 50,000,000 in assets?'
  - 'Researcher lacks(+hIndex) lacks(+affiliation) = researchers with neither an h-index nor an affiliation | Who is missing both their institution and their h index?'
  - '"Kessler Foundation" -funder between(+pi +hIndex, 10, 20) = Kessler Foundation grants whose PI has an h-index between 10 and 20 | Which awards from kessler foundation are led by someone with h index from ten to twenty?'
  - '"ERC-77120" -acknowledges gt(+published, 2021) = What has come out of ERC-77120 after 2021? | erc-77120 publications later than 2021'
  - 'Funder with(-funder +field "ecology") = I''m an ecologist, who funds my field? | agencies with awards in ecology'
  - 'Researcher has(-pi) count = How many researchers lead a grant? | number of PIs'
  - 'Institution lacks(-host) ask = Is there an institution that hosts no grants? | any university without an award to administer?'
  - 'Funder bottom(+endowment, 3) -funder = grants from the three poorest funders | What do the 3 agencies with the smallest endowments fund?'
  - 'Grant with(+status "suspended") none = Why were the suspended grants put on hold? | who signed off the suspension of the suspended awards'
  - 'Grant +funder show(it, sum(back +awarded)) = total awarded per funder | How much has each agency given out?'
  - '"Ocean Futures Fund" -funder with(+host +country "Sweden") top(+awarded) = biggest Ocean Futures Fund grant held in Sweden | Which award from ocean futures fund to a Swedish institution is worth most?'
  - 'Paper gt(+citations, "Carbon Under Grass") = papers cited more than Carbon Under Grass | Which articles beat carbon under grass on citations?'
  - 'Institution show(it, +country, count(-affiliation)) = each institution with its country and number of researchers | List the universities, where they are and how many academics they have.'
  - '"Henrik Sol" -pi ask("Horizon") = Is Henrik Sol the PI of Horizon? | does henrik sol lead horizon'
  - '"Paul Rivers" -pi +end = When do the grants Paul Rivers leads run out? | expiry dates of awards with paul rivers as PI'
  - '"Ocean Futures Fund" -funder -acknowledges = What papers came out of Ocean Futures Fund money? | publications supported by ocean futures fund'
  - '"Quantum Sensing Hub" -project +member = Who works on the Quantum Sensing Hub? | quantum sensing hub team'
  - '"Tides" -project +member +affiliation = Which universities have people on Tides? | home institutions of the tides team'
  - '"Aldmoor University" -host +funder = Where does Aldmoor University get its money from? | sponsors of awards held at aldmoor university'
  - '"NSRC" -funder +host +country = Which countries does NSRC funding go to? | countries of the institutions hosting nsrc grants'
  - '"Mapping Kelp Loss" +author +affiliation = Where do the people who wrote Mapping Kelp Loss work? | mapping kelp loss author affiliations'
  - 'Grant gt(+spent, +awarded) = Which grants are overspent? | awards where expenditure exceeds the amount awarded'
  - '"DeepSoil":Grant show(diff(+awarded, +spent)) = How much is left on DeepSoil? | deepsoil remaining balance, awarded less spent'
  - 'Grant top(diff(+requested, +awarded)) = Which grant was cut the most from what was asked for? | award with the largest shortfall of awarded against requested'
  - 'Grant with(+status "active") lt(+end, 2026-07) sort(+end) = active grants ending before July 2026, soonest first | Which live awards expire earlier than July 2026? Order by end date.'
  - '"DeepSoil"|"Tides":Grant top(+awarded) = Which got more money, DeepSoil or Tides? | larger award of tides and deepsoil'
  - '"R01-5532":Grant ask(Fellowship) = Is R01-5532 a fellowship? | r01-5532 personal award or not'
  - '"Kessler Foundation":Funder describe = Who are the Kessler Foundation? | kessler foundation profile'
  - 'Fellowship eq(+start, 2022) count = How many fellowships began in 2022? | count of personal awards with a 2022 start'
  - 'Grant isnt(Fellowship) lacks(-acknowledges) with(+status "closed") = closed grants with no publications, fellowships aside | Excluding fellowships, which finished awards never produced a paper?'
  - 'Grant +field top(sum(back +awarded)) = best funded discipline | Which research area has won the most money overall?'
  - '"NSRC" -funder -acknowledges with(+open "false") = Which NSRC-funded papers are behind a paywall? | non open access outputs of nsrc grants'
  - 'Paper gt(count(+acknowledges), 1) = papers that credit several grants | Which publications acknowledge more than one award?'
  - 'Paper with(+author "Mei Tanaka") with(+author "Henrik Sol") = What have Mei Tanaka and Henrik Sol written together? | papers co-authored by henrik sol and mei tanaka'
  - 'Role with(+role "postdoc") +project show(it, count(back)) = number of postdoc allocations on each grant | Per project, how many postdoc assignments are there?'
  - 'Researcher gt(sum(-member +effort), 36) = Who is committed for more than 36 person months in total? | people whose summed effort is over 36'
  - 'Grant top(ratio(count(-acknowledges), +awarded)) = Which grant yields the most papers for the money? | award with the highest publications to amount awarded ratio'
  - 'Researcher top(+phd) = Who finished their PhD most recently? | academic with the newest doctorate'
  - 'Grant gt(+awarded, avg) +host = Which institutions host grants of above-average size? | hosts of awards worth more than the mean'
  - 'Grant with(+funder "NSRC"|"Wexford Trust") between(+start, 2019, 2021) = NSRC or Wexford Trust grants that started between 2019 and 2021 | What did wexford trust or nsrc fund with a start from 2019 to 2021?'
  - 'Grant contains(+field, "ling") count = how many grants have a discipline containing ling | Count awards where the research area includes "ling".'
  - '"Drift":Paper none = Which journal did Drift appear in? | doi for drift'
  - '"Amara Diallo":Researcher none = What''s Amara Diallo''s salary? | amara diallo orcid'
  - '"Tides" -acknowledges none = How many downloads have the Tides papers had? | page counts of publications from tides'
  - 'Grant none = Which grants need ethics approval? | awards most likely to be renewed'
