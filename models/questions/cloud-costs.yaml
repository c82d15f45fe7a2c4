# Model-labelled. The format is described in README.md.
classes:
  Resource: resource | asset | cloud resource
  Vm: Resource > virtual machine | vm | instance
  Database: Resource > database | db
  Account: account | subscription | billing account
  Team: team | squad | cost centre
  Region: region | location | data centre
  Charge: charge | billing line | cost record
relations:
  resourceId: Resource > number; resource id | id | res id
  resourceName: Resource > text; resource name | name | res name = web-01 | orders-db | Nightly ETL | gpu-train-7 | Atlas | cache
  account: Resource > Account; account | billed to | acct | ~resources
  region: Resource > Region; region | deployed in | ~hosts
  dependsOn: Resource > Resource; depends on | uses | ~needed by
  cpus: Resource > number; vcpus | cpu count | cores
  memory: Resource > number; memory | ram gb | mem
  disk: Resource > number; storage | disk gb | volume size
  load: Resource > number; utilisation | cpu util | load
  created: Resource > date; created | launch time | provisioned on
  lastUsed: Resource > date; last used | last activity | last seen
  env: Resource > text; environment | env | stage = prod | staging | dev
  state: Resource > text; state | power state | status = running | stopped | terminated
  encrypted: Resource > text; encrypted | encryption enabled = true | false
  accountName: Account > text; account name | alias | acct name = Sandbox | core-prod | Data Lake | ACC-2291 | Shared Services
  owner: Account > Team; owner | owning team | ~owns
  budget: Account > number; budget | spending limit | cap
  teamName: Team > text; team name | name = Payments | Search | Platform | Growth | Atlas
  headcount: Team > number; headcount | team size | fte
  regionName: Region > text; region name | region code = eu-west-1 | us-east-2 | Frankfurt | Tokyo | ap-south
  provider: Region > text; provider | cloud vendor | csp = Nimbus | Stratos | BlueGrid
  resource: Charge > Resource; resource | charged for | ~charges
  amount: Charge > number; amount | cost | unblended cost | usd
  hours: Charge > number; usage hours | hrs
  billed: Charge > date; billing date | usage date | period
  pricing: Charge > text; pricing model | purchase option = on-demand | reserved | spot
questions:
  - 'Account lacks(+owner) show(+accountName, +budget) = name and budget of accounts no team owns | Which subscriptions are ownerless, and what spending limit is on each?'
  - 'Database +resourceName = What databases do we have? | list db names'
  - 'Charge lt(+hours, 1) count = How many billing lines are for less than one hour? | count charges with usage hrs under 1'
  - 'Region none = Which region has the lowest latency? | greenest data centre'
  - 'Region with(+provider "Nimbus") count = How many regions does Nimbus have? | nimbus location count'
  - 'Resource show(+resourceName, +region +regionName) = every resource name with its region name | What is each asset called and in which location is it deployed?'
  - 'Resource with(+account +accountName "Sandbox") show(+resourceName, +memory, +state) = name, RAM and state of everything in Sandbox | What''s billed to sandbox, how much memory does each have and what''s its power state?'
  - 'Account top(count(-account)) +accountName = Which account holds the most resources? | subscription with the highest asset count'
  - 'Charge without(+pricing "on-demand") show(sum(+amount)) = How much did we spend on anything that''s not on-demand? | total of charges excluding on-demand pricing'
  - "Account show(+accountName, +budget) = accounts and their budgets | Give me each subscription's alias and spending cap."
  - 'Region with(+provider "Nimbus") sortdown(count(-region)) +regionName = Nimbus regions, from most resources to fewest | Rank the locations at nimbus by how many things we have deployed, descending.'
  - "Charge lacks(+resource) show(sum(+amount)) = How much spend isn't tied to any resource? | sum of unallocated charges, those with no resource"
  - 'Account none = Which accounts have MFA turned off? | where should we cut to save 20 percent'
  - 'Resource top(+disk) show(+resourceName, +encrypted, +lastUsed) = name, encryption flag and last activity of the resource with most storage | What has the biggest volume, is it encrypted and when was it last touched?'
  - 'Resource bottom(+load, 3) +resourceName = three idlest resources | Which 3 assets have the lowest CPU utilisation?'
  - "Resource lacks(+dependsOn) count = How many resources don't rely on anything else? | count of assets with no dependencies"
  - "Team lacks(-owner) +teamName = teams without a cloud account | Which squads don't own any subscription?"
  - 'Team between(count(-owner), 2, 4) +teamName = Which teams own between two and four accounts? | squads having 2 to 4 subscriptions'
  - 'Charge with(+pricing "spot") +resource +resourceName = What has been billed at spot rates? | names of resources with spot charges'
  - 'Resource +encrypted show(it, count(back)) = resource counts by encryption flag | How many assets are there for each value of encryption enabled?'
  - '"Payments" -teamName -owner -account +resourceName = What resources does Payments have? | everything deployed under the payments team''s accounts, by name'
  - 'Resource lt(+memory, +cpus) +resourceName = Which resources have fewer GB of RAM than cores? | assets where memory is less than vcpu count'
  - 'Charge show(avg(+hours)) = average usage hours per billing line | How many hours does a charge cover on average?'
  - 'Resource top(+created, 3) show(sum(+memory)) = combined RAM of the three newest resources | How much memory do the 3 most recently launched assets have between them?'
  - '"web-01" -resourceName +dependsOn show(+resourceId, +resourceName) = id and name of whatever web-01 depends on | What does web-01 need in order to work? Show ids and names.'
  - 'Resource gt(sum(-resource +amount), avg) +resourceName = Which resources have cost more in total than the average resource? | assets with above-average summed charges'
  - 'Resource with(+encrypted "false") with(+env "prod") count = How many production resources are unencrypted? | count prod assets with encryption off'
  - '"Sandbox" -accountName +owner +teamName = Whose account is Sandbox? | team owning sandbox'
  - 'Team top(count(-owner)) +headcount = How many people are in the team with the most accounts? | size of the squad owning most subscriptions'
  - "Team show(+teamName, +headcount) = teams and their sizes | What's each squad called and how many people work in it?"
  - 'Team ge(+headcount, 10) -owner +accountName = accounts owned by teams of ten or more | Which subscriptions belong to squads with at least 10 FTE?'
  - 'Resource show(min(+disk), max(+disk)) = smallest and largest disk size | What are the min and max storage across our assets?'
  - 'Charge +resource count = How many different resources have we been billed for? | number of distinct assets with charges'
  - 'Account gt(+budget, avg) +accountName = accounts with a bigger than average budget | Which subscriptions have a cap above the mean?'
  - 'Team gt(+headcount, 50) ask = Is any team bigger than 50 people? | do we have a squad with headcount over 50'
  - '"eu-west-1" -regionName -region bottom(+load) +resourceName = least utilised resource in eu-west-1 | What''s doing the least work in eu-west-1?'
  - 'Charge top(+amount, 10) show(+resource +resourceName, +amount) = ten largest charges with resource name and cost | Show the 10 priciest billing lines, what each was for and how much.'
  - '"Search" -teamName -owner -account -resource show(sum(+amount)) = How much has the Search team spent? | total cloud bill for search'
  - '"gpu-train-7" -resourceName +account +owner +teamName = Who do I talk to about gpu-train-7, which team is it? | owning team of gpu-train-7'
  - '"orders-db" -resourceName +region +provider = Which cloud is orders-db on? | orders-db vendor'
  - '"orders-db" -resourceName -dependsOn +resourceName = What breaks if I switch off orders-db? | things that depend on orders-db'
  - '"Data Lake" -accountName -account +region +regionName = Where in the world is Data Lake''s stuff deployed? | regions used by the data lake account'
  - '"Tokyo" -regionName -region +account +accountName = Which accounts have a presence in Tokyo? | subscriptions with resources in tokyo'
  - '"Stratos" -provider -region -resource show(sum(+amount)) = What have we paid Stratos altogether? | total spend with stratos'
  - '"Atlas" -teamName +headcount = How many people are on Atlas? | atlas team size'
  - '"Atlas" -resourceName +cpus = How many cores does Atlas have? | vcpus on the atlas server'
  - '"Nightly ETL" -resourceName -resource eq(+billed, 2024-03) show(sum(+amount)) = What did Nightly ETL cost us in March 2024? | nightly etl total charges, March 2024'
  - 'Resource top(sum(-resource +amount), 5) +resourceName = our five most expensive resources overall | Which 5 assets have run up the highest total bill?'
  - 'Account gt(sum(-account -resource +amount), +budget) +accountName = Which accounts are over budget? | subscriptions whose total charges exceed their spending limit'
  - 'Vm with(+state "running") lt(+load, 5) +resourceName = running VMs under 5 utilisation | Which instances are switched on but have cpu util below five?'
  - 'Resource lt(+lastUsed, 2024) without(+state "terminated") +resourceName = non-terminated resources last used before 2024 | What was last touched earlier than 2024 and hasn''t been terminated?'
  - 'Resource lacks(-resource) +resourceName = resources that have never been billed | Which assets have no charges at all?'
  - 'Resource +env show(it, sum(back -resource +amount)) = spend by environment | What do the charges total for each env?'
  - "Charge +pricing show(it, avg(back +amount)) = average charge per pricing model | For each purchase option, what's the mean cost of a billing line?"
  - 'Charge +billed top(sum(back +amount)) = Which billing date had the highest total cost? | our most expensive day'
  - 'Resource +state top(count(back)) = What state are most resources in? | most common power state'
  - 'Charge top(ratio(+amount, +hours)) +resource +resourceName = Which resource had the charge with the highest cost per hour? | asset behind the billing line with the steepest hourly rate'
  - 'Resource with(+resourceName "web-01"|"cache") top(+memory) +resourceName = Which has more RAM, web-01 or cache? | bigger memory of cache and web-01'
  - '"cache" -resourceName ask(Database) = Is cache a database? | is the resource called cache a db'
  - '"core-prod" -accountName -account with(+encrypted "false") ask = Is anything in core-prod unencrypted? | does core-prod have a resource without encryption'
  - 'Resource starts(+resourceName, "web") show(+resourceName, +created) = resources whose name starts with web, and when they were created | Names and launch times for everything prefixed "web".'
  - 'Resource contains(+resourceName, "test") with(+env "prod") count = How many prod resources have test in their name? | count production assets with names containing "test"'
  - 'Vm or(gt(+cpus, 32), gt(+memory, 256)) +resourceName = VMs with more than 32 cores or more than 256 GB of RAM | Which instances exceed either 32 vcpus or 256 memory?'
  - 'Resource isnt(Vm) with(+region +regionName "Frankfurt") count = How many Frankfurt resources aren''t virtual machines? | count non-VM assets deployed in frankfurt'
  - 'Resource with(+env "dev"|"staging") with(+state "running") show(sum(+cpus)) = How many cores are running in dev or staging altogether? | total vcpus of running staging and dev resources'
  - 'Account with(-account +region +regionName "Tokyo") with(-account +region +regionName "Frankfurt") +accountName = Which accounts deploy to both Tokyo and Frankfurt? | subscriptions with resources in frankfurt and also tokyo'
  - "Region lacks(-region) +regionName = regions we don't use | In which locations is nothing deployed?"
  - 'Resource eq(+resourceId, 88213) show(+resourceName, +account +accountName) = name and account name of resource 88213 | What is id 88213 called and which subscription pays for it?'
  - 'Database bottom(+created) +resourceName = oldest database | Which db was provisioned first?'
  - 'Charge between(+billed, 2024-01-01, 2024-03-31) show(sum(+amount), sum(+hours)) = total cost and total hours from 2024-01-01 to 2024-03-31 | Between 1 January 2024 and 31 March 2024, how much did we spend and how many hours did we use?'
  - "Team show(+teamName, sum(-owner +budget)) = combined budget per team name | For every squad, give its name and the sum of its accounts' spending limits."
  - 'Resource top(count(-dependsOn)) +resourceName = What do the most other resources depend on? | asset with the highest number of dependants'
  - 'Resource without(+region +provider "Nimbus") gt(+disk, 1000) +resourceName = resources not on Nimbus with over 1,000 GB of storage | Outside nimbus, what has a disk bigger than 1000?'
  - '"web-01" -resourceName none = What''s the IP address of web-01? | which OS does web-01 run'
  - '"Growth" -teamName none = Who manages the Growth team? | growth slack channel'
  - '"Data Lake" -accountName none = What will Data Lake cost next quarter? | why did the data lake bill jump'
  - 'Database none = databases with no recent backup | Which db has the most open connections?'
  - '"Platform" -teamName -owner none = Which credit cards are on the Platform team''s accounts? | support plans of the subscriptions platform owns'
