# Model-labelled. The format is described in README.md.
classes:
  Device: device | medical device | product = CardioTrace 5 | IP-220 | Halo | OrthoFlex Knee | NX-41B | Vega
  Implant: Device > implant | implantable
  Family: product family | device type | category = Infusion Pump | Stent | Ventilator | Patient Monitor | Catheter
  Employee: employee | specialist | colleague = Hana Dvorak | Leon Achterberg | Priya Menon | Cal Whitmore | Sofia Brandao
  Engineer: Employee > engineer | developer
  Department: department | division | group = Regulatory Affairs | R&D | Clinical Support | Quality | Field Service
  Maker: manufacturer | supplier | contract manufacturer = Vega | Steriline GmbH | Kanto Medical | Alder Biotech | MPX
  Approval: approval | registration | market authorisation
  Price: price | list price | price entry
relations:
  family: Device > Family; device type | family | belongs to | ~has model
  madeBy: Device > Maker; manufacturer | made by | ~makes
  lead: Device > Employee; product lead | responsible | ~in charge of
  accessory: Device > Device; accessory | used with | ~accessory for
  risk: Device > text; risk class | classification | mdr class = Class I | Class IIa | Class IIb | Class III
  singleUse: Device > text; single use | disposable | su flag = true | false
  weight: Device > number; weight | mass | wt g
  battery: Device > number; battery life | runtime hours | batt h
  warranty: Device > number; warranty | warranty months | guarantee
  complaints: Device > number; complaints | complaint count | reported incidents
  released: Device > date; release date | launched | first marketed
  price: Device > Price; price | priced at | ~price of
  amount: Price > number; amount | net value | amt
  currency: Price > text; currency | ccy = EUR | USD | CHF
  device: Approval > Device; device | covers | ~has approval
  market: Approval > text; market | jurisdiction | country = Japan | Brazil | Canada | Australia | Switzerland
  granted: Approval > date; granted | approval date | issued on
  expires: Approval > date; expires | valid until | exp dt
  filedBy: Approval > Employee; submitted by | filed by | ~filed
  dept: Employee > Department; department | member of | ~members
  manager: Employee > Employee; manager | reports to | ~manages
  expert: Employee > Family; expert for | expertise | trained on | ~experts
  email: Employee > text; email | mail | contact email = hana@example.com | pmenon@example.com
  audit: Maker > number; audit score | audit result | qa rating
  country: Maker > text; country | based in | hq country = Germany | Japan | Ireland | Switzerland
questions:
  - '"CardioTrace 5" +price +amount = A hospital wants a figure for the CardioTrace 5. What do we charge? | cardiotrace 5 cost'
  - '"IP-220" -device +market = Where are we allowed to sell the IP-220? | countries in which ip-220 is registered'
  - '"Brazil" -market +device = I''m going to a trade fair in Brazil, which products are cleared there? | devices approved for the Brazilian market'
  - '"Halo" +lead +email = Where do I write to reach the person in charge of Halo? | halo product lead mail'
  - '"Ventilator" -expert = A nurse has a tricky ventilator question. Who can I pass it to? | our Ventilator experts'
  - '"NX-41B" +madeBy +country = Where does the NX-41B come from? | country of nx-41b''s manufacturer'
  - '"OrthoFlex Knee" +family -expert = Who is trained on the type of device the OrthoFlex Knee is? | experts for orthoflex knee''s product family'
  - '"Stent" -family +madeBy = Who builds our stents? | Stent manufacturers'
  - '"Sofia Brandao" -filedBy +device = Which products has Sofia Brandao done the registration paperwork for? | devices on approvals submitted by sofia brandao'
  - '"Ireland" -country -madeBy +lead = Who''s responsible for the products we have made in Ireland? | leads of devices from Irish manufacturers'
  - 'Maker bottom(count(-madeBy)) = Which manufacturer makes the fewest things for us? | supplier with the lowest device count'
  - '"Leon Achterberg" +dept = What part of the company is Leon Achterberg in? | leon achterberg division'
  - '"Steriline GmbH" -madeBy = Steriline GmbH has had a fire. Which of our products are hit? | everything made by steriline gmbh'
  - '"Sofia Brandao" +manager ask("Hana Dvorak") = Is Hana Dvorak the boss of Sofia Brandao? | does sofia brandao report to hana dvorak'
  - 'Maker lt(+audit, 70) -madeBy = What do we buy from manufacturers that scored under 70 in their audit? | devices whose supplier has a qa rating below 70'
  - '"NX-41B" -accessory = What is the NX-41B an accessory for? | devices that list nx-41b among their accessories'
  - '"IP-220" +accessory show(it, +price +amount) = I''m quoting an IP-220. What accessories go with it and what do they cost? | ip-220 accessories with prices'
  - 'Maker lacks(+audit) count = How many of our suppliers have never been given an audit score? | count manufacturers missing a qa rating'
  - 'Approval lacks(+expires) +device = Which devices have an approval that never expires? | products with a registration lacking an expiry date'
  - '"Stent" -family lacks(+risk) = Which stents haven''t been classified for risk yet? | Stent models with no mdr class'
  - '"Japan" -market show(+device, +expires) = For Japan, show each registered product and when its approval runs out. | japanese registrations, device and valid until'
  - '"Cal Whitmore" -lead ask("Halo") = Is Halo Cal Whitmore''s responsibility? | does cal whitmore lead halo'
  - '"Catheter" -family gt(+complaints, 10) ask = Has any of our catheters had more than ten complaints? | is there a Catheter with over 10 reported incidents'
  - '"Halo" +family -family others = Halo is sold out. What else do we have of the same type? | other devices in halo''s family'
  - '"MPX" -madeBy without(-device +market "Japan") count = How many MPX-made devices aren''t approved in Japan? | count of products from mpx lacking a japanese registration'
  - '"Quality" -dept ask("Priya Menon") = Does Priya Menon work in Quality? | priya menon, she''s quality right?'
  - '"Patient Monitor" -family show(max(+battery)) = What''s the longest any of our patient monitors runs off the mains? | max battery life, Patient Monitor'
  - '"Infusion Pump" -family bottom(+weight) = The ambulance service wants our lightest infusion pump. Which is it? | Infusion Pump with the lowest mass'
  - '"Ventilator" -family ge(+battery, 8) bottom(+price +amount) = I need the cheapest ventilator that lasts at least eight hours unplugged. | lowest priced Ventilator with runtime 8 or more'
  - 'Device gt(+price +amount, avg) sort(+price +amount) = List the devices that cost more than average, from cheapest to dearest. | above-mean priced products, price ascending'
  - 'Device +risk show(it, avg(back +complaints)) = How many complaints do we get on average per risk class? | mean reported incidents by classification'
  - 'Device +family show(it, count(back)) = How many models do we have of each type? | device count per product family'
  - 'Department gt(count(-dept is(Engineer)), 5) = Which departments have more than five engineers? | divisions with over 5 developers'
  - 'Maker top(sum(-madeBy +complaints), 3) = Which three manufacturers cause us the most complaints in total? | top 3 suppliers by summed incidents'
  - 'Employee gt(count(-lead), 1) = Who is in charge of several products? | colleagues leading more than one device'
  - 'Approval with(+device "Vega") with(+market "Canada") +granted = When did Canada clear the Vega? | vega canadian approval date'
  - '"Vega" +audit = How did Vega do in our audit? | vega qa rating'
  - '"Vega" +warranty = How long is a Vega covered if it breaks? | vega guarantee months'
  - '"Class III" -risk = Which of ours are Class III? | list the class iii ones'
  - '"Class IIb" -risk with(+madeBy "Kanto Medical") count = How many Class IIb ones does Kanto Medical make? | kanto medical class iib count'
  - '"Class I" -risk top(+complaints) = most complained-about Class I | Among the class I ones, which has had the most incidents?'
  - '"Australia" -market lt(+expires, 2026) = Australia ones expiring before 2026 | What do I have to renew in australia because it runs out before 2026?'
  - '"CHF" -currency -price count = how many are priced in CHF | For how many do we have a price in Swiss francs?'
  - 'Device with(+singleUse "true") lt(+price +amount, 20) = Which disposables cost less than 20? | single use devices under 20'
  - '"Catheter" -family with(+singleUse "false") = Which of our catheters can be reused? | Catheter models that aren''t disposable'
  - "Implant lacks(-device) = Which implants aren't approved anywhere? | implantables without any registration"
  - '"OrthoFlex Knee" ask(Implant) = Is the OrthoFlex Knee an implant? | orthoflex knee implantable?'
  - 'Device top(count(-device +market)) = Which product can we sell in the most countries? | device registered in the largest number of markets'
  - 'Device with(-device +market "Canada") with(-device +market "Australia") = My distributor covers Canada and Australia. What''s approved in both? | devices registered in australia as well as canada'
  - '"CardioTrace 5" -device +market ask("Switzerland") = May I sell the CardioTrace 5 in Switzerland? | does cardiotrace 5 have a swiss approval'
  - 'Approval bottom(+expires) show(+device, +market) = Which approval lapses first? Tell me the product and the market. | device and jurisdiction of the earliest expiring registration'
  - 'Approval eq(+granted, 2022) count = How many approvals did we get in 2022? | registrations issued in 2022, count'
  - 'Approval top(diff(+expires, +granted)) +market = Which market gave us the longest-lasting approval? | jurisdiction of the registration with most days from issue to expiry'
  - 'Approval +filedBy top(count(back)) = Who has filed the most registrations? | busiest submitter of approvals'
  - 'Device top(+released, 5) = What are our five latest products? | 5 most recently launched devices'
  - 'Device lt(+released, 2012) lacks(+lead) = Which products from before 2012 have no one responsible for them? | devices launched earlier than 2012, product lead missing'
  - 'Device between(+warranty, 24, 36) count = How many devices come with 24 to 36 months of cover? | number of products with a warranty between 24 and 36'
  - '"Halo"|"CardioTrace 5":Device top(+battery) = Which lasts longer on a charge, Halo or CardioTrace 5? | halo vs cardiotrace 5 better runtime'
  - '"IP-220" show(diff(+price +amount, "NX-41B")) = How much more would my customer pay for an IP-220 than an NX-41B? | price of ip-220 minus nx-41b'
  - '"Patient Monitor" -family lt(+weight, "CardioTrace 5") = Which patient monitors are lighter than the CardioTrace 5? | Patient Monitor models weighing less than cardiotrace 5'
  - 'Device or(with(+risk "Class III"), gt(+complaints, 50)) +lead = For the safety review, who leads a device that''s Class III or has over 50 complaints? | product leads of anything with more than 50 incidents or in class iii'
  - '"Field Service" -dept with(+expert "Infusion Pump") show(it, +email) = Who in Field Service can handle infusion pumps, and what''s their email? | Infusion Pump experts in field service with mail address'
  - 'Family lacks(-expert with(+dept "Clinical Support")) = For which device types does Clinical Support have no expert? | product families nobody in clinical support is trained on'
  - '"Hana Dvorak" -manager +expert = What know-how is there among Hana Dvorak''s reports? | device types that people managed by hana dvorak are expert for'
  - '"Regulatory Affairs" -dept lacks(-filedBy) = Who in Regulatory Affairs has never submitted anything? | regulatory affairs members with no approvals filed'
  - 'Engineer without(+dept "R&D") = Which engineers sit outside R&D? | developers not in r&d'
  - '"Alder Biotech" -madeBy show(avg(+price +amount)) = What do the things Alder Biotech makes go for on average? | mean price of alder biotech devices'
  - 'Maker with(+country "Germany"|"Switzerland") top(+audit) = Which of our German or Swiss manufacturers did best in the audit? | highest qa rating among suppliers in Germany or Switzerland'
  - '"Priya Menon" connect("MPX":Maker) = How is Priya Menon involved with MPX? | priya menon mpx relationship'
  - '"NX-41B" describe = I''ve never heard of the NX-41B, what is it? | nx-41b overview'
  - '"Halo" show(+risk, +weight, +released) = Halo''s risk class, weight and launch date please | How is halo classified, how heavy is it and when did it come out?'
  - '"Alder Biotech" none = How many people work for Alder Biotech? | when is the next alder biotech audit'
  - '"Halo":Device none = Is it safe to take Halo into an MRI scanner? | how do I clean the halo'
  - '"Stent" -family none = What are our stents made of? | Stent diameters'
  - 'Device none = Which device do hospitals order most? | our noisiest product'
  - '"Sofia Brandao" none = What''s Sofia Brandao''s phone number? | where did sofia brandao study'
  - '"Brazil" -market none = What fees did we pay for the Brazil approvals? | why do registrations in brazil take so long'
  - 'Implant none = Which implants have been recalled? | how long do our implants last in the body'
