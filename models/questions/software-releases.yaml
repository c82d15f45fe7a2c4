# Model-labelled. The format is described in README.md.
classes:
  Product: product | package | project = Quillbase | libmarrow | Relay | Harbor Sync | nx-router | Juniper
  Library: Product > library | sdk
  Release: release | version | build = v2.4.1 | 2023.10 LTS | Juniper | 5.0-rc2 | Brave Badger
  Hotfix: Release > hotfix | patch release
  Issue: issue | ticket | bug = BUG-1182 | Login Loop | QB-77 | Memory Leak On Resume | CVE-2031-4410
  Vulnerability: Issue > vulnerability | security issue
  Developer: developer | engineer | contributor = Noor Rahimi | kpatel | Eli Brandt | Sofia Marques | Ash
  Team: team | squad | group = Platform | Core Runtime | Team Otter | SRE-2
  Deployment: deployment | rollout | deploy
relations:
  releaseOf: Release > Product; release of | product | version of | ~has release
  released: Release > date; release date | published | rel dt
  eol: Release > date; end of support | eol date | supported until
  size: Release > number; size | artifact size | size mb
  downloads: Release > number; downloads | download count | dl cnt
  coverage: Release > number; test coverage | coverage | cov
  channel: Release > text; channel | track | maturity = stable | beta | nightly
  dependsOn: Product > Product; depends on | requires | dep | ~required by
  owner: Product > Team; owned by | maintainer team | ~maintains
  licence: Product > text; licence | license | spdx id = MIT | Apache-2.0 | GPL-3.0 | proprietary
  language: Product > text; language | written in | lang = Rust | Python | Go | Java
  stars: Product > number; stars | stargazers | star count
  affects: Issue > Release; affects version | found in | ~known issue
  fixedIn: Issue > Release; fixed in | fix version | ~fixes
  assignee: Issue > Developer; assignee | assigned to | ~works on
  reporter: Issue > Developer; reporter | raised by | ~reported
  filed: Issue > date; created | filed on | opened at
  severity: Issue > text; severity | priority | sev = critical | major | minor
  votes: Issue > number; votes | upvotes | thumbs up
  memberOf: Developer > Team; member of | team | ~has member
  deployed: Deployment > Release; release deployed | artifact | ~deployed in
  by: Deployment > Developer; triggered by | deployer | ~ran deployment
  env: Deployment > text; environment | env | target stage = production | staging | qa
  minutes: Deployment > number; duration | elapsed minutes | run time
  success: Deployment > text; succeeded | success | ok flag = true | false
questions:
  - '"Quillbase" -releaseOf -affects = What bugs does Quillbase have? | tickets against any version of quillbase'
  - '"BUG-1182" +affects +releaseOf +owner = Which team is responsible for the product hit by BUG-1182? | squad owning the package where bug-1182 was found'
  - '"v2.4.1" -deployed +by = Who shipped v2.4.1? | engineers that rolled out v2.4.1'
  - '"Relay" -releaseOf -deployed +env = Where is Relay running? | environments relay has been deployed to'
  - '"libmarrow" -dependsOn +owner = If we break libmarrow, which teams are affected through their products? | owners of the packages that need libmarrow'
  - '"Harbor Sync" +owner -memberOf = Who can I talk to about Harbor Sync? | developers on the team maintaining harbor sync'
  - '"Login Loop" +fixedIn +released = When did the fix for Login Loop come out? | release date of the version that resolved login loop'
  - '"nx-router" +dependsOn = What does nx-router pull in? | nx-router deps'
  - '"nx-router" -dependsOn = What uses nx-router? | packages that require nx-router'
  - 'Deployment lt(+minutes, 5) +deployed = Which releases went out in under five minutes? | versions with a rollout shorter than 5 min'
  - 'Product starts(+licence, "GPL") sortdown(+stars) = products whose licence starts with GPL, most starred first | Order by stars, descending, the packages with a license beginning "gpl".'
  - 'Product lacks(+licence) = packages with no license | Which projects are missing a licence?'
  - '"2023.10 LTS" -fixedIn ask("Memory Leak On Resume") = Does 2023.10 LTS fix Memory Leak On Resume? | is memory leak on resume resolved in 2023.10 lts'
  - '"Team Otter" -memberOf -reporter +assignee = Who got assigned the tickets that Team Otter people raised? | assignees of bugs reported by team otter members'
  - '"5.0-rc2" -fixedIn +reporter = Who reported the issues fixed in 5.0-rc2? | reporters to credit for 5.0-rc2''s fixes'
  - 'Product top(sum(-releaseOf +downloads), 3) = three most downloaded products over all their versions | Top 3 packages by total download count'
  - 'Issue with(+severity "critical") +assignee top(count(back)) = Who has the most critical tickets on their plate? | developer assigned the largest number of critical bugs'
  - 'Product top(+stars) +owner = Which team maintains the most starred project? | owner of the package with most stargazers'
  - '"Core Runtime" -owner count = How many products does Core Runtime look after? | core runtime package count'
  - '"QB-77" +affects top(+released) = newest version affected by QB-77 | What''s the latest release that has qb-77?'
  - '"Core Runtime" gt(count(-memberOf), 6) ask = Does Core Runtime have more than six developers? | is core runtime over 6 people'
  - '"Memory Leak On Resume" +affects -affects others = What other bugs were found in the same releases as Memory Leak On Resume? | other tickets affecting versions that have memory leak on resume'
  - '"kpatel" -by +deployed count = How many different versions has kpatel deployed? | number of releases rolled out by kpatel'
  - '"5.0-rc2" -affects with(+assignee "Sofia Marques") +votes = votes on the 5.0-rc2 bugs assigned to Sofia Marques | How many upvotes does each of sofia marques''s tickets found in 5.0-rc2 have?'
  - 'Product with(-dependsOn "Relay") top(+stars) = Relay''s most starred dependency | Of the things relay requires, which has the most stars?'
  - 'Product top(count(-dependsOn)) = Which package do the most others rely on? | most depended-upon product'
  - 'Issue bottom(+filed, 3) +reporter = Who raised the three oldest tickets? | reporters of the first 3 issues ever filed'
  - 'Issue gt(+filed, "BUG-1182") sort(+filed) = issues filed after BUG-1182, oldest first | List in date order the tickets newer than bug-1182.'
  - 'Deployment +env show(it, avg(back +minutes)) = average deploy time per environment | How long does a rollout take in each env, on average?'
  - '"Platform" -owner ask("Juniper") = Does Platform own Juniper? | is juniper maintained by platform'
  - '"Juniper":Release show(+released, +eol) = When did Juniper come out and when does support end? | juniper release date and eol'
  - '"Juniper" +language = what''s Juniper written in | Programming language of juniper?'
  - 'Team eq(count(-owner), 1) = teams that own exactly one product | Which squads maintain just 1 package?'
  - '"Core Runtime" -owner isnt(Library) gt(+stars, 1000) = Core Runtime products above 1,000 stars, not libraries | Which of core runtime''s non-library projects have more than 1000 stargazers?'
  - 'Developer lacks(-by) = Who has never deployed? | engineers with no rollouts'
  - 'Release is(Hotfix) count = how many hotfixes have we put out | Number of patch releases?'
  - '"Eli Brandt" -assignee lacks(+fixedIn) = What''s assigned to Eli Brandt and not fixed yet? | eli brandt''s tickets with no fix version'
  - '"Quillbase" connect("Sofia Marques":Developer) = How is Sofia Marques involved with Quillbase? | link between quillbase and sofia marques'
  - 'Deployment with(+env "production") with(+success "false") show(+deployed, +by) = failed prod deploys, with release and who ran them | For production rollouts that didn''t succeed, show the version and the deployer.'
  - 'Deployment top(+minutes) +by = Who ran the slowest deployment? | deployer of the rollout that took longest'
  - '"CVE-2031-4410" +reporter +memberOf = Which team is the person who reported CVE-2031-4410 on? | squad of cve-2031-4410''s reporter'
  - '"Platform" -owner with(+language "Rust") count = How many Rust projects does Platform have? | count of platform''s packages written in rust'
  - '"libmarrow" -releaseOf show(min(+size), max(+size)) = smallest and largest size of libmarrow''s builds | What are the min and max MB across libmarrow versions?'
  - '"Login Loop" +affects show(+released, +coverage) = release date and test coverage of the versions with Login Loop | For builds affected by login loop, when were they published and how well tested were they?'
  - 'Product +licence show(it, count(back)) = packages per license | How many products use each licence?'
  - 'Product +language top(sum(back +stars)) = Which language has the most stars in total? | lang whose projects add up to the highest star count'
  - "Product lacks(+dependsOn) is(Library) = libraries with no dependencies | Which SDKs don't require anything else?"
  - 'Release lacks(-deployed) with(+channel "stable") = stable releases never deployed | Which versions on the stable track haven''t been rolled out anywhere?'
  - '"Noor Rahimi" +memberOf -memberOf others = Noor Rahimi''s teammates | Who else is in noor rahimi''s squad?'
  - 'Issue or(gt(+votes, 50), with(+severity "critical")) = tickets that are critical or have over 50 votes | Which bugs have more than 50 upvotes or critical severity?'
  - 'Release gt(count(-fixedIn), "5.0-rc2") = releases that fix more issues than 5.0-rc2 | Which versions closed more bugs than 5.0-rc2 did?'
  - 'Issue is(Vulnerability) ge(+filed, 2024-01) count = How many security issues have been filed since January 2024? | vulnerability count, Jan 2024 onwards'
  - '"Relay" -releaseOf with(+channel "stable") top(+released) = latest stable Relay | What''s the newest version of relay on the stable channel?'
  - 'Release lt(+eol, 2025) = What goes out of support before 2025? | versions with eol earlier than 2025'
  - 'Release top(diff(+eol, +released)) = Which release is supported for longest? | version with the greatest span from publication to eol'
  - 'Release between(+coverage, 60, 80) +releaseOf = products with a release at 60 to 80 coverage | Which packages have a version whose test coverage is between 60 and 80?'
  - 'Release gt(+size, avg) count = How many builds are bigger than average? | count of releases above the mean artifact size'
  - '"v2.4.1"|"Brave Badger":Release top(+downloads) = Which was downloaded more, v2.4.1 or Brave Badger? | brave badger vs v2.4.1, the more popular download'
  - '"Brave Badger" show(diff(+size, "v2.4.1")) = How much bigger is Brave Badger than v2.4.1? | size of brave badger minus v2.4.1'
  - '"Brave Badger" +downloads = How many times has Brave Badger been downloaded? | brave badger dl count'
  - '"QB-77" ask(Vulnerability) = Is QB-77 a security issue? | qb-77 a vulnerability?'
  - '"CVE-2031-4410" describe = What is CVE-2031-4410? | details on cve-2031-4410'
  - 'Product with(+dependsOn "libmarrow") with(+dependsOn "nx-router") = What depends on both libmarrow and nx-router? | packages needing nx-router as well as libmarrow'
  - 'Product with(+licence "MIT"|"Apache-2.0") without(+language "Java") = MIT or Apache-2.0 projects not written in Java | Leaving out java, which packages are licensed apache-2.0 or mit?'
  - 'Issue lacks(+assignee) top(+votes) = most wanted ticket that nobody has picked up | Which unassigned issue has the most upvotes?'
  - 'Developer show(it, count(-assignee), count(-reporter)) = For each developer, how many issues are assigned to them and how many did they report? | assigned and reported ticket counts per engineer'
  - 'Developer gt(count(-by with(+success "false")), 2) = Who has had more than two failed deploys? | engineers with over 2 unsuccessful rollouts'
  - '"SRE-2" -memberOf not("Ash") = everyone in SRE-2 except Ash | Besides ash, who is on sre-2?'
  - 'Release lacks(-affects is(Vulnerability)) with(+releaseOf "Harbor Sync") = Harbor Sync versions with no known vulnerabilities | Which releases of harbor sync are free of security issues?'
  - '"v2.4.1" -deployed with(+env "staging") ask = Has v2.4.1 been to staging? | any staging deploy of v2.4.1'
  - '"Login Loop" none = What causes Login Loop? | steps to reproduce login loop'
  - '"Eli Brandt" none = What time zone is Eli Brandt in? | how many commits has eli brandt made'
  - '"Harbor Sync" none = When will the next Harbor Sync release be? | harbor sync docs url'
  - 'Team none = Which team has the largest budget? | squads that are hiring'
  - 'Deployment with(+success "false") none = What error did the failed deployments give? | why did the unsuccessful rollouts fail'
  - '"v2.4.1" none = sha256 checksum of v2.4.1 | Should I upgrade to v2.4.1?'
  - 'Product is(Library) none = Which library has the most lines of code? | sdks that run on Windows'
