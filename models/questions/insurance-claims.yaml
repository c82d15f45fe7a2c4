# Model-labelled. The format is described in README.md.
classes:
  Customer: policyholder | customer | insured | client
  Policy: policy | contract | cover
  Motor: Policy > motor policy | car insurance policy
  Home: Policy > home policy | household policy
  Claim: claim | loss report | case
  Adjuster: adjuster | claims handler | assessor
  Payment: payment | payout | settlement
relations:
  custId: Customer > number; id | customer id | cust no
  custName: Customer > text; name | insured name | full name = Greta Holm | Luis Arriaga | Pike Bakery Ltd | Anil Menon | Chase | June
  age: Customer > number; age | age yrs
  region: Customer > text; state | region | st = Texas | Ohio | Oregon | Florida
  married: Customer > text; married | is married | married yn = true | false
  policyNo: Policy > text; policy number | pol no | policy ref = POL-88213 | HM 4471 | MX-0092 | 55-A-310
  holder: Policy > Customer; policyholder | cust id | issued to | ~holds policy
  premium: Policy > number; premium | annual premium | prem amt
  deductible: Policy > number; deductible | excess | ded amt
  limit: Policy > number; coverage limit | sum insured | max cover
  starts: Policy > date; start date | inception | eff dt
  expires: Policy > date; expiry date | end date | exp dt
  claimNo: Claim > text; claim number | claim ref | clm no = CLM-5017 | C23-884 | WX 1190 | 7741-B
  policy: Claim > Policy; policy | policy id | made under | ~has claim
  handler: Claim > Adjuster; adjuster | handled by | adj id | ~handles
  claimed: Claim > number; amount claimed | claim amount | loss amt
  occurred: Claim > date; incident date | date of loss | dol
  filed: Claim > date; date filed | reported on | fnol dt
  cause: Claim > text; cause | peril | loss type = fire | theft | flood | collision | hail
  status: Claim > text; status | claim state | clm stat = open | settled | denied | under review
  adjName: Adjuster > text; name | adjuster name | handler name = Rita Kowal | Ben Ashby | Chase | M. Diallo | Sunita Rao
  authority: Adjuster > number; authority limit | approval limit | auth amt
  claim: Payment > Claim; claim | claim id | settles | ~has payment
  paid: Payment > number; amount paid | payment amount | pay amt
  paidOn: Payment > date; payment date | paid on | pay dt
  method: Payment > text; method | payment method | pay type = cheque | wire | voucher
questions:
  - '"CLM-5017" -claimNo +policy +holder +custName = Who made claim CLM-5017? | claimant name on clm-5017'
  - '"Greta Holm" -custName -holder -policy +claimNo = What claims has Greta Holm put in? | greta holm claim refs'
  - '"C23-884" -claimNo +handler +adjName = Who''s dealing with C23-884? | I need to chase c23-884, who has it?'
  - '"WX 1190" -claimNo -claim +paidOn = When did we pay out on WX 1190? | wx 1190 payment dates'
  - '"Rita Kowal" -adjName -handler +policy +holder +custName = Which customers is Rita Kowal looking after? | names of the insured on rita kowal''s cases'
  - '"POL-88213" -policyNo +holder +custName = Who is covered by POL-88213? | name on pol-88213'
  - '"Luis Arriaga" -custName -holder +premium = What does Luis Arriaga pay us a year on each policy? | luis arriaga premiums'
  - '"7741-B" -claimNo +policy +deductible = What excess applies to 7741-B? | deductible for claim 7741-b'
  - 'Policy lacks(+limit) count = How many policies have no coverage limit entered? | count contracts missing a sum insured'
  - 'Policy isnt(Motor) sortdown(count(-policy)) +policyNo = non-motor policy numbers, from most claims to fewest | Leaving out car insurance, rank policies by number of claims, descending.'
  - 'Customer lacks(-holder -policy) +custName = Who has never claimed? | claim-free policyholders'
  - 'Policy gt(count(-policy), 1) show(+policyNo, +expires) = number and expiry of policies with several claims | Which policies have been claimed on more than once, and when do they end?'
  - "Adjuster show(+adjName, count(-handler)) = caseload per adjuster name | List each handler's name with how many claims they have."
  - 'Policy lt(+starts, 2015) +policyNo = policies that began before 2015 | Which contracts have an inception earlier than 2015?'
  - 'Claim gt(+occurred, +policy +expires) +claimNo = Which claims are for incidents after the policy had expired? | claim refs with date of loss later than the policy end date'
  - 'Adjuster bottom(count(-handler)) +authority = How much can the adjuster with the fewest claims sign off? | approval limit of the least busy handler'
  - 'Adjuster top(+authority, 3) +adjName = three adjusters with the highest authority | Which 3 assessors can approve the most?'
  - "Claim show(sum(+claimed), avg(+claimed)) = total and average amount claimed | What do all claims add up to, and what's the mean?"
  - "Policy is(Motor) show(+deductible, +holder +age) = excess and holder's age on each motor policy | For car insurance policies, show the deductible and how old the customer is."
  - 'Customer with(+region "Texas") count = How many Texans do we insure? | policyholder count in texas'
  - '"Rita Kowal" -adjName -handler with(+status "open") +claimNo = Rita Kowal''s open claims | Which cases does rita kowal still have open?'
  - 'Policy starts(+policyNo, "MX") gt(+premium, 1200) count = How many policies starting with MX cost more than 1,200 a year? | count of pol no beginning "mx" with premium over 1200'
  - 'Claim with(+cause "theft") count = How many claims are for something stolen? | number of theft cases'
  - 'Payment +method top(count(back)) = How do we most often pay? | commonest payment method'
  - 'Customer with(+married "false") show(avg(+age)) = average age of unmarried customers | How old are our single policyholders on average?'
  - 'Adjuster contains(+adjName, "Rao") +authority = approval limit for adjusters with Rao in the name | Handler name contains "rao", what''s their authority?'
  - 'Payment without(+method "cheque") +claim count = How many claims had a payment by something other than cheque? | count of cases with a non-cheque payout'
  - 'Adjuster gt(+authority, 50000) +adjName = Who can approve more than 50,000? | handlers with authority above 50000'
  - 'Policy bottom(+premium) +policyNo = cheapest policy | Which contract has the lowest premium?'
  - 'Policy top(+limit) +holder +custName = Who has the policy with the most cover? | holder of the highest sum insured'
  - 'Adjuster sortdown(+authority) +adjName = adjusters by authority limit, highest first | Name the handlers in descending order of what they may approve.'
  - 'Claim gt(count(-claim), 1) count = How many claims were paid in multiple instalments? | number of cases with more than one payment'
  - 'Claim between(+claimed, 5000, 10000) with(+status "denied") ask = Did we turn down any claim between 5,000 and 10,000? | any denied cases in the 5000 to 10000 range'
  - '"Ben Ashby" -adjName -handler show(+claimNo, +occurred) = Ben Ashby''s claim numbers with incident dates | List the ref of each case ben ashby handles and when the loss happened.'
  - 'Payment lacks(+paidOn) +claim +claimNo = Which claims have a payment with no date? | claim refs where a payout is missing its pay dt'
  - 'Payment with(+method "cheque") show(max(+paidOn)) = When did we last pay by cheque? | latest cheque payment date'
  - "Policy is(Home) show(+deductible, +premium) = excess and premium on household policies | For each home policy, what's the deductible and the yearly price?"
  - 'Claim with(+status "under review") sort(+filed) +claimNo = claims under review, earliest filed first | Order the cases being reviewed by date reported, ascending.'
  - 'Policy eq(+deductible, 500) count = How many policies have a 500 excess? | count contracts with deductible exactly 500'
  - 'Claim +handler top(avg(back +claimed)) +adjName = Which adjuster handles the largest claims on average? | handler with highest mean claim amount'
  - 'Claim bottom(+occurred) +claimNo = Which claim is for the earliest incident? | ref of the case with the oldest date of loss'
  - 'Claim lacks(+handler) ask = Are any claims unassigned? | is there a case with no adjuster'
  - '"Anil Menon" -custName -holder show(+policyNo, +expires) = Anil Menon''s policy numbers and when they run out | Which policies does anil menon hold, and what are the end dates?'
  - 'Customer +region show(it, count(back)) = customers per state | How many policyholders live in each region?'
  - 'Claim +cause top(sum(back +claimed)) = Which peril accounts for the most money claimed? | loss type with highest total claim amount'
  - 'Claim +cause show(it, avg(back +claimed)) = average claim size by cause | For each peril, how much is claimed on average?'
  - 'Claim top(diff(+filed, +occurred)) +claimNo = Which claim took longest to be reported? | case with the biggest gap from incident to filing'
  - "Claim gt(+claimed, +policy +limit) +claimNo = claims that exceed their policy's limit | Which cases ask for more than the sum insured?"
  - "Claim gt(+claimed, +handler +authority) count = How many claims are above their adjuster's authority? | count cases where the amount claimed exceeds the handler's approval limit"
  - 'Claim with(+status "settled") lacks(-claim) +claimNo = settled claims with no payment | Which cases are marked settled though nothing was paid out?'
  - '"CLM-5017" -claimNo -claim show(sum(+paid)) = How much have we paid on CLM-5017 so far? | clm-5017 total payout'
  - 'Claim top(+claimed, 5) show(+claimNo, +claimed) = five biggest claims, ref and amount | Give the number and size of the top 5 claims by amount claimed.'
  - 'Customer top(count(-holder -policy)) +custName = Who claims most often? | policyholder with the highest number of claims'
  - 'Customer bottom(+age) +custName = youngest policyholder | Which of our customers has the lowest age?'
  - 'Customer lt(+age, 25) has(-holder is(Motor)) count = How many under-25s have car insurance with us? | count customers younger than 25 holding a motor policy'
  - 'Customer has(-holder is(Motor)) has(-holder is(Home)) +custName = Who has both a motor and a home policy? | customers with household cover as well as car insurance'
  - 'Claim with(+cause "flood"|"hail") with(+policy +holder +region "Florida") show(sum(+claimed)) = total claimed for flood or hail by Florida customers | How much have policyholders in florida asked for over hail or flood damage?'
  - 'Claim or(gt(+claimed, 100000), with(+cause "fire")) +claimNo = claims over 100,000 or caused by fire | Which cases are either fires or bigger than 100000?'
  - 'Claim ge(+filed, 2024-04) without(+status "denied") count = How many claims filed since April 2024 weren''t rejected? | count of cases reported April 2024 or later, excluding denied'
  - '"Chase" -adjName -handler count = How many claims is Chase handling? | chase''s caseload'
  - '"Chase" -custName +age = how old is Chase | Age of the insured called chase?'
  - '"C23-884" -claimNo +status ask("settled") = Has C23-884 been settled? | is c23-884 settled yet'
  - '"HM 4471" -policyNo ask(Home) = Is HM 4471 a home policy? | hm 4471 household cover or not'
  - '"MX-0092" -policyNo gt(+limit, 250000) ask = Does MX-0092 cover more than 250,000? | is the sum insured on mx-0092 above 250000'
  - '"55-A-310" -policyNo describe = Show me the details of 55-A-310. | 55-a-310 summary'
  - 'Claim with(+claimNo "CLM-5017"|"WX 1190") top(+claimed) +claimNo = Which is the larger claim, CLM-5017 or WX 1190? | wx 1190 vs clm-5017, which asks for more'
  - 'Customer eq(+custId, 3092) show(+custName, +region) = name and state of customer 3092 | Who is id 3092 and where do they live?'
  - 'Policy gt(+premium, avg) lacks(-policy) +policyNo = Which policies cost more than the average premium and have no claims? | above-average premium contracts never claimed on'
  - 'Policy gt(sum(-policy -claim +paid), +premium) +policyNo = On which policies have we paid out more than the premium? | contracts where total payments exceed annual premium'
  - 'Claim with(+status "denied") +handler top(count(back)) +adjName = Who has denied the most claims? | adjuster with the most rejected cases'
  - 'Policy top(ratio(+limit, +premium)) +policyNo = Which policy gives the most cover per unit of premium? | contract with the highest limit to premium ratio'
  - 'Policy lt(+expires, 2025-12-31) with(+holder +custName "Pike Bakery Ltd") +policyNo = Which Pike Bakery Ltd policies lapse before 2025-12-31? | pike bakery ltd contracts ending earlier than 31 December 2025'
  - 'Policy none = Which broker sold each policy? | policies with a no-claims discount'
  - 'Claim with(+status "denied") none = On what grounds were the denied claims refused? | who appealed the rejected cases'
  - '"June" -custName none = What''s June''s occupation? | june''s credit score'
  - 'Policy is(Motor) none = What make of car is on each motor policy? | annual mileage on the car insurance policies'
  - 'Claim none = Which claims look fraudulent? | how many claims should we expect next year'
  - '"M. Diallo" -adjName none = Which office does M. Diallo work from? | who is m. diallo''s supervisor'
  - '"WX 1190" -claimNo none = Were there witnesses for WX 1190? | police report number for wx 1190'
