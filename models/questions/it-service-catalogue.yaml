# Model-labelled. The format is described in README.md.
classes:
  Service: service | it service | application | catalogue item = Secure Print | VPN-Gateway | Atlas | Payroll Portal | Mailbox Plus | BI-360
  CloudService: Service > cloud service | saas app
  Person: employee | person | staff member = Noor Haddad | Ivo Kranjc | Beth Calloway | Sanjay Rao | Elke Winter
  Contractor: Person > contractor | external
  Department: department | business unit | team = Legal | Workplace IT | Treasury | Platform Ops | Marketing
  Vendor: vendor | provider | supplier = Atlas | Nimbrel Software | Corvid Systems | 4Sight AG | Tallis
  Category: category | service family | service group = Collaboration | Security | Analytics | Storage | Networking
  Price: price | charge | rate card entry
  Subscription: subscription | entitlement | licence allocation
relations:
  owner: Service > Person; service owner | owned by | accountable | ~owns
  supportedBy: Service > Department; support group | supported by | resolver team | ~supports
  vendor: Service > Vendor; vendor | provided by | ~provides
  category: Service > Category; category | listed under | ~lists
  dependsOn: Service > Service; depends on | requires | ~needed by
  uptime: Service > number; availability | uptime pct | sla uptime
  response: Service > number; response time | response hours | resp h
  live: Service > date; go live date | in service since | launched
  retires: Service > date; end of support | sunset date | eos
  status: Service > text; lifecycle status | status | phase = live | pilot | retired | planned
  tier: Service > text; support tier | service level | tier = gold | silver | bronze
  personalData: Service > text; holds personal data | pii | gdpr relevant = true | false
  price: Service > Price; price | chargeback | ~price for
  monthly: Price > number; monthly fee | per month | mrc
  setup: Price > number; setup fee | one off charge | nrc
  subscriber: Subscription > Department; subscriber | consuming unit | ~has subscription
  service: Subscription > Service; service | subscribed to | ~subscribed in
  seats: Subscription > number; seats | licences | user count
  renewal: Subscription > date; renewal date | renews on
  worksIn: Person > Department; works in | department | ~staff
  manager: Person > Person; manager | reports to | ~supervises
  skilledIn: Person > Category; skilled in | expertise | ~specialist
  extension: Person > text; phone extension | phone | ext = x4410 | x2281 | x9035
  budget: Department > number; it budget | budget | annual budget
questions:
  - '"Secure Print" +supportedBy = Secure Print won''t work for me, which team do I raise it with? | secure print resolver group'
  - '"VPN-Gateway" +owner +extension = What do I dial to reach whoever is accountable for VPN-Gateway? | vpn-gateway owner''s phone'
  - '"Mailbox Plus" +price +monthly = What would Mailbox Plus cost me each month? | mailbox plus monthly fee'
  - '"BI-360" +price +setup = How much do we pay up front to get BI-360? | one-off charge for bi-360'
  - '"Legal" -subscriber +service = I''ve just joined Legal. Which applications do we use? | services legal subscribes to'
  - '"Payroll Portal" -service +subscriber = We''re taking Payroll Portal down on Friday. Which departments use it? | business units subscribed to payroll portal'
  - '"VPN-Gateway" -dependsOn = What breaks if VPN-Gateway goes down? | services that need vpn-gateway'
  - '"BI-360" +dependsOn = What has to be running for BI-360 to work? | bi-360 prerequisites'
  - '"Security" -skilledIn = I have a Security question, who''s good at that? | security specialists'
  - '"Tallis" -vendor -service +subscriber = If we drop Tallis, which departments lose something they use? | units with subscriptions to services from tallis'
  - '"Payroll Portal" +supportedBy -worksIn = Who are the people on the team that supports Payroll Portal? | staff of payroll portal''s support group'
  - '"Storage" -category bottom(+price +monthly) = I need some Storage. What''s the cheapest per month? | storage service with the lowest monthly fee'
  - '"Analytics" -category with(+status "live") with(+personalData "false") = Which live Analytics tools don''t hold personal data? | analytics services, status live, no pii'
  - '"Nimbrel Software" -vendor show(min(+uptime), avg(+response)) = For Nimbrel Software''s services, what''s the worst availability and the average response time? | nimbrel software apps min uptime and mean response hours'
  - '"Mailbox Plus" -service show(+subscriber, +renewal) = Who subscribes to Mailbox Plus and when does each renew? | mailbox plus entitlements, unit and renewal date'
  - 'Person gt(count(+skilledIn), 1) = Who is skilled in multiple service families? | people with more than one area of expertise'
  - 'Vendor count = How many providers are we dealing with? | vendor count'
  - '"Atlas" +category = What sort of service is Atlas? | where in the catalogue do I find atlas'
  - '"Atlas" -vendor count = How many services do we buy from Atlas? | number of applications provided by atlas'
  - 'Category lacks(-skilledIn) count = For how many categories do we lack a specialist? | count service groups in which no one is skilled'
  - '"Elke Winter" +worksIn -subscriber bottom(+renewal) +service = Which service comes up for renewal first in Elke Winter''s department? | application with the earliest renewal date for the team elke winter works in'
  - '"Networking" -skilledIn -owner = What do our Networking experts own? | services whose owner is skilled in networking'
  - '"Platform Ops" -supportedBy count = How many applications does Platform Ops have to support? | number of services resolved by platform ops'
  - '"Legal" -worksIn ask("Ivo Kranjc") = Is Ivo Kranjc in Legal? | does legal have ivo kranjc on its staff'
  - 'Service top(+response, 3) = For which three services do we wait longest for a response? | top 3 apps by response hours'
  - 'Department ge(+budget, avg) = Which units have an IT budget at or above the average? | departments with at least the mean budget'
  - "Vendor lacks(-vendor) = Which vendors don't provide us with anything? | providers with no services"
  - "Service show(max(+retires)) = What's the furthest-out end of support date in the catalogue? | latest sunset date"
  - "Service lacks(+tier) show(it, +owner) = I'm chasing missing service levels. List the services with no tier and who owns them. | apps lacking a support tier, with owner"
  - '"BI-360" -service show(sum(+seats)) = How many BI-360 licences have we handed out altogether? | total seats for bi-360'
  - '"Marketing" -subscriber with(+service "BI-360") +seats = How many seats does Marketing have on BI-360? | I''m in marketing, what''s our bi-360 licence count'
  - '"Mailbox Plus" gt(+uptime, 99.5) ask = Is Mailbox Plus up more than 99.5 percent of the time? | does mailbox plus beat 99.5 availability'
  - '"Treasury" -subscriber +service with(+status "retired") = I run Treasury. Which of the things we subscribe to have been retired? | decommissioned services that treasury still has subscriptions for'
  - "Person +worksIn show(it, count(back)) = What's the headcount of each department? | number of employees by business unit"
  - 'Service sortdown(+uptime) = Rank our services from most to least available. | applications by uptime descending'
  - '"Workplace IT" -supportedBy ask("Secure Print") = Can Workplace IT help me with Secure Print? | is secure print supported by workplace it'
  - 'Department lt(+budget, 250000) -subscriber +service = What do the departments with under 250,000 to spend subscribe to? | services used by units whose budget is below 250000'
  - '"Collaboration" -category isnt(CloudService) bottom(+retires) = Which non-cloud Collaboration service goes out of support first? | earliest sunset among collaboration tools that aren''t saas apps'
  - 'Service lacks(+price) with(+vendor "Corvid Systems") = Which Corvid Systems services haven''t been priced? | corvid systems apps with no chargeback'
  - '"pilot" -status = What are we piloting? | list the pilot ones'
  - '"gold" -tier count = how many gold ones do we run | Count everything at gold level.'
  - '"planned" -status with(+vendor "4Sight AG") = What''s planned from 4Sight AG? | 4sight ag, the planned ones'
  - '"bronze" -tier top(+price +monthly) = Which bronze one costs us most per month? | highest monthly fee in bronze, which is it'
  - '"silver" -tier lt(+uptime, 99) = silver ones under 99 uptime | What on silver is available less than 99 percent of the time?'
  - '"x2281" -extension +worksIn = Someone rang me from x2281. What department is that? | team of the person at extension x2281'
  - 'CloudService with(+personalData "true") +vendor = For our privacy audit I need the vendors of cloud services that hold personal data. | who provides the gdpr relevant saas apps'
  - 'Contractor has(-owner) = Which contractors own a service? | externals accountable for any application'
  - '"Sanjay Rao" ask(Contractor) = Is Sanjay Rao an external? | sanjay rao, contractor or not'
  - '"Noor Haddad" -owner = Noor Haddad is leaving. What needs a new owner? | services owned by noor haddad'
  - '"Beth Calloway" -manager -owner count = How many services do Beth Calloway''s people own between them? | count of apps owned by those reporting to beth calloway'
  - '"Atlas" +owner +manager = The owner of Atlas isn''t answering me. Who''s their boss? | manager of atlas''s service owner'
  - "Service lacks(-service) = What's in the catalogue that nobody uses? | services with no subscriptions"
  - 'Service top(count(-dependsOn)) = Which service do the most others rely on? | app with the largest number of dependents'
  - 'Service top(sum(-service +seats), 5) = What are our five most used services by total seats? | top 5 applications by licences allocated'
  - "Service bottom(+live) = What's the oldest thing we run? | service with the earliest go-live"
  - 'Service le(+retires, 2026-06) with(+status "live") = Which live services lose support by June 2026? | status live and eos no later than june 2026'
  - 'Service between(+live, 2010, 2019) count = How many of our applications date from the 2010s? | number of services launched between 2010 and 2019'
  - 'Service has(+dependsOn with(+status "retired")) = Which services still lean on a retired one? | apps that depend on something with status retired'
  - 'Service +vendor top(count(back)) = Which provider do we get the most services from? | vendor with the most catalogue items'
  - 'Service +tier show(it, avg(back +response)) = How quickly do we respond on average at each service level? | mean response time by tier'
  - "Service +category show(it, min(back +price +monthly)) = What's the lowest monthly fee in each category? | per service family, cheapest monthly charge"
  - 'Service gt(+price +setup, +price +monthly) = Which services cost more to set up than they do per month? | apps where the one-off charge exceeds the monthly fee'
  - '"Secure Print" show(plus(+price +setup, +price +monthly)) = What''s the setup fee plus the monthly fee for Secure Print? | secure print one-off and monthly charge added together'
  - '"Mailbox Plus"|"Atlas":Service bottom(+response) = Do I get a faster response on Mailbox Plus or on Atlas? | atlas vs mailbox plus, shorter response time'
  - 'Service lt(+price +monthly, "BI-360") with(+category "Analytics") = BI-360 is too pricey for us. Which Analytics services are cheaper per month? | analytics apps with a monthly fee below bi-360''s'
  - 'Department with(-subscriber +service "Atlas") without(-subscriber +service "VPN-Gateway") = Who has Atlas but hasn''t subscribed to VPN-Gateway? | departments using atlas and not vpn-gateway'
  - 'Service or(with(+tier "gold"), gt(+uptime, 99.9)) = Show services that are gold or promise better than 99.9 availability. | apps with uptime over 99.9 or on the gold tier'
  - 'Subscription eq(+renewal, 2025-09) show(+subscriber, +service, +seats) = What renews in September 2025? I need the department, service and seats. | unit, application and licence count for subscriptions with renewal in september 2025'
  - '"Storage" -skilledIn isnt(Contractor) show(it, +extension) = I''d like our Storage experts and their extensions, no contractors. | storage specialists who aren''t externals, with phone'
  - '"Corvid Systems" connect("Treasury":Department) = What ties Corvid Systems to Treasury? | corvid systems treasury connection'
  - '"Payroll Portal" describe = What is Payroll Portal? | details on payroll portal please'
  - 'Department top(ratio(+budget, count(-worksIn))) = Which department has the most IT budget per head? | unit with highest budget divided by staff count'
  - '"Secure Print":Service none = How do I reset my Secure Print PIN? | how many tickets were raised on secure print'
  - '"Tallis":Vendor none = Where is Tallis headquartered? | tallis support hotline'
  - 'Service none = Which application do users like best? | what service uses the most disk space'
  - '"Networking" -category none = Which version are our Networking services on? | data centre hosting each networking service'
  - '"Legal":Department none = Which floor is Legal on? | will legal overspend next year'
  - 'Service with(+status "retired") none = Why were the retired services switched off? | who signed off shutting down the retired apps'
  - '"Ivo Kranjc" none = When did Ivo Kranjc join us? | what laptop does ivo kranjc have'
