# Model-labelled. The format is described in README.md.
classes:
  Customer: customer | client | account holder
  Account: account | bank account
  Savings: Account > savings account | deposit account
  Branch: branch | bank office | outlet
  Transaction: transaction | payment | posting
  Loan: loan | credit agreement | borrowing
  Mortgage: Loan > mortgage | home loan
relations:
  custId: Customer > number; id | customer id | cust no
  custName: Customer > text; name | customer name | full name = Nora Quill | Ibrahim Sesay | Wei Zhang | Paula Reyes | Hope | Preston
  score: Customer > number; credit score | fico | cr score
  income: Customer > number; income | annual income | yearly earnings
  born: Customer > date; date of birth | dob | birth dt
  segment: Customer > text; segment | customer type | tier = student | standard | premium | retired
  holder: Account > Customer; holder | owner | cust id | ~holds
  branch: Account > Branch; branch | branch id | held at | ~has account
  accNo: Account > text; account number | acct no | account code = AC-10023 | 77-4410-B | GB-5582 | SV9001
  balance: Account > number; balance | current balance | bal
  overdraft: Account > number; overdraft limit | od limit | arranged overdraft
  opened: Account > date; opened | open date | opened on
  status: Account > text; status | account state | acct stat = active | frozen | dormant | closed
  branchName: Branch > text; name | branch name | bname = High Street | Canal Quarter | Preston | BR-12 | Airport
  city: Branch > text; city | town = Leeds | Bristol | Glasgow | Cardiff
  account: Transaction > Account; account | acct id | posted to | ~has transaction
  amount: Transaction > number; amount | txn amt | value
  posted: Transaction > date; date | posting date | txn dt
  channel: Transaction > text; channel | method | txn type = atm | card | online | cheque
  flagged: Transaction > text; flagged | suspicious | fraud flag = true | false
  borrower: Loan > Customer; borrower | customer | lent to | ~has loan
  issuer: Loan > Branch; issuing branch | originated at | ~issued
  principal: Loan > number; principal | loan amount | amt borrowed
  rate: Loan > number; interest rate | apr | int rate
  term: Loan > number; term | term months | duration
questions:
  - '"Nora Quill" -custName -holder +balance = How much has Nora Quill got in each account? | nora quill balances'
  - '"Wei Zhang" -custName -holder +branch +branchName = Where does Wei Zhang bank? | name of the branch looking after wei zhang''s accounts'
  - '"AC-10023" -accNo +holder +custName = Whose account is AC-10023? | name on ac-10023'
  - '"Canal Quarter" -branchName -branch +holder +custName = Who banks at Canal Quarter? | names of canal quarter''s account holders'
  - '"Ibrahim Sesay" -custName -holder -account show(+posted, +amount) = Ibrahim Sesay''s transactions with date and amount | When and for how much was each payment on ibrahim sesay''s accounts?'
  - '"Hope" -custName -borrower +rate = What interest is Hope paying? | apr on hope''s borrowing'
  - '"GB-5582" -accNo +branch +city = In which town is GB-5582 held? | gb-5582 city'
  - 'Transaction with(+flagged "true") gt(+amount, 10000) ask = Are there any suspicious payments over 10,000? | anything flagged above 10000?'
  - 'Customer top(count(-borrower)) +custName = Who has taken out the most loans? | customer with the highest number of credit agreements'
  - 'Loan gt(+principal, 250000) +rate = What rates are on loans bigger than 250,000? | apr for borrowing over 250000'
  - "Customer show(avg(+score)) = average credit score | What's the mean FICO across our clients?"
  - 'Customer count = how many customers do we have | Size of the client base?'
  - 'Branch without(+city "Leeds") +branchName = Name the branches outside Leeds. | which outlets aren''t in leeds'
  - 'Account top(+balance) show(+accNo, +status) = number and status of the account holding the most money | Which account has the biggest balance? Give its account number and state.'
  - '"SV9001" -accNo -account count = How many transactions are there on SV9001? | sv9001 posting count'
  - "Customer sortdown(+income) show(+custName, +income) = customers' names and incomes, highest earner first | List each client by name with yearly earnings, in descending order of earnings."
  - 'Loan is(Mortgage) +issuer +branchName = Which branches have written mortgages? | names of outlets that issued a home loan'
  - '"77-4410-B" -accNo +opened = When was 77-4410-B set up? | opening date for 77-4410-b'
  - 'Loan lacks(+term) count = How many loans have no term recorded? | count credit agreements missing a duration'
  - 'Transaction with(+account +status "frozen") +account show(+accNo, count(back)) = For each frozen account with transactions, its account number and how many it has | transactions on frozen accounts, counted per account number'
  - 'Transaction gt(+posted, 2024-06-30) count = How many payments were posted after 2024-06-30? | number of transactions later than 30 June 2024'
  - 'Account bottom(+opened) show(+accNo, +holder +custName) = number and owner name of our oldest account | Which account was opened first? I need the account number and whose it is.'
  - 'Transaction gt(+amount, 500) show(max(+posted), sum(+amount)) = latest date and total value of transactions over 500 | For payments above 500, when was the last one and what do they sum to?'
  - 'Customer lt(+score, 600) +custName = Who has a credit score under 600? | clients with fico below 600'
  - '"Paula Reyes" -custName -holder show(sum(+balance)) = How much money does Paula Reyes have with us altogether? | paula reyes total balance'
  - 'Loan is(Mortgage) bottom(+principal, 3) show(+principal, +term) = amount and term of the three smallest mortgages | For the 3 home loans with least borrowed, show the principal and duration.'
  - 'Customer eq(+custId, 20417) +custName = who is customer 20417 | Name for client id 20417, please.'
  - 'Account lacks(-account) +accNo = Which accounts have never been used? | account numbers with no transactions'
  - 'Customer lacks(-borrower) count = How many customers have never borrowed from us? | number of clients without a loan'
  - "Customer lacks(-holder) has(-borrower) +custName = Who has a loan but no account? | borrowers that don't hold any account, by name"
  - 'Customer lt(count(-holder), 2) show(+custId, +born) = id and dob of customers with fewer than two accounts | For clients holding under 2 accounts, list the customer number and birth date.'
  - 'Transaction top(+amount, 5) show(+amount, +posted) = five largest payments, amount and date | How much and when were the top 5 transactions by value?'
  - "Customer top(+born) +custName = Who's our youngest customer? | name of the client born most recently"
  - 'Customer bottom(+born) +income = What does our oldest client earn? | income of the eldest customer'
  - 'Account with(+status "active") show(+balance, +overdraft) = balance and overdraft limit on live accounts | For every active account, what''s in it and what''s the arranged overdraft?'
  - 'Account lt(+balance, 0) +holder +custName = Who has a balance below 0? | names of customers with an account under zero'
  - 'Transaction +channel show(it, count(back)) = transactions per channel | How many payments were made by each method?'
  - 'Transaction +channel top(sum(back +amount)) = Which channel moves the most money? | payment method with highest total value'
  - "Account top(+balance, 3) show(+accNo, count(-account)) = account number and transaction count for the three richest accounts | Take the top 3 accounts by balance and show each one's number and how many postings it has."
  - 'Loan with(+borrower +custName "Nora Quill") show(min(+principal)) = What''s the smallest amount Nora Quill has borrowed? | min loan amount for nora quill'
  - 'Branch +city show(it, count(back)) = How many branches in each city? | outlet count by town'
  - 'Transaction show(max(+posted)) = When was the last transaction? | most recent posting date'
  - 'Branch top(count(-branch)) +branchName = Which branch has the most accounts? | name of the outlet with the largest number of accounts'
  - "Branch show(+branchName, sum(-issuer +principal)) = total lending by branch name | Give each branch's name and the sum it has lent."
  - "Branch lacks(-issuer) +branchName = branches that haven't lent anything | Which outlets have issued no loans?"
  - 'Customer le(+income, 20000) with(+segment "student") show(avg(+score)) = average credit score of students earning 20,000 or less | For student customers on at most 20000 a year, what''s the mean fico?'
  - 'Customer +segment show(it, avg(back +income)) = mean income per customer type | What does each segment earn on average?'
  - 'Customer +segment top(count(back)) = Which segment has the most customers? | most common tier'
  - 'Account is(Savings) gt(+balance, 1000000) count = How many savings accounts hold over 1 million? | count of deposit accounts with balance above 1,000,000'
  - 'Account isnt(Savings) with(+status "dormant") +accNo = dormant accounts, other than savings | Which non-savings accounts have gone dormant? Account numbers please.'
  - 'Account starts(+accNo, "GB") +balance = balances of accounts whose number begins with GB | Account code starts "GB", how much is in each?'
  - 'Customer contains(+custName, "Reyes") +custId = customer ids for anyone with Reyes in their name | I only know the name contains reyes, what''s the id?'
  - 'Loan gt(+principal, +borrower +income) +borrower +custName = Who has a loan bigger than their annual income? | borrowers whose loan amount exceeds what they earn in a year'
  - "Loan top(+rate) +borrower +custName = Who's paying the steepest interest? | borrower on the highest apr loan"
  - 'Loan top(+term) +principal = How much was borrowed on the longest loan? | principal of the credit agreement with the greatest term'
  - 'Loan between(+rate, 3.5, 5) isnt(Mortgage) count = How many non-mortgage loans are at between 3.5 and 5 percent? | count loans with apr from 3.5 to 5, home loans excluded'
  - 'Loan top(ratio(+principal, +term)) +borrower +custName = Whose loan has the highest principal per month of term? | borrower with the top loan amount divided by term'
  - '"Preston" -branchName -branch count = How many accounts are held at Preston? | number of accounts at the preston branch'
  - '"Preston" -custName +score = What''s Preston''s credit rating? | fico for preston'
  - '"AC-10023" -accNo +status ask("frozen") = Has AC-10023 been frozen? | is ac-10023 frozen'
  - '"Wei Zhang" -custName -borrower ask(Mortgage) = Does Wei Zhang have a mortgage? | is any of wei zhang''s borrowing a home loan'
  - '"Hope" -custName gt(+income, 50000) ask = Does Hope earn more than 50,000? | hope''s income over 50000?'
  - 'Customer with(-holder +branch +city "Leeds") with(-holder +branch +city "Bristol") +custName = Who has accounts in both Leeds and Bristol? | clients banking in bristol as well as leeds'
  - 'Customer with(+custName "Nora Quill"|"Wei Zhang") top(+score) +custName = Who has better credit, Nora Quill or Wei Zhang? | higher fico, wei zhang or nora quill'
  - 'Customer or(gt(+income, 100000), with(+segment "premium")) +custName = Who is either premium or earning above 100,000? | names of clients with income over 100000 or in the premium tier'
  - 'Transaction with(+channel "atm") with(+account +accNo "SV9001") show(sum(+amount)) = How much went through cash machines on SV9001? | total of atm transactions for sv9001'
  - 'Customer gt(count(-holder -account with(+flagged "true")), 1) +custName = Who has had multiple suspicious transactions? | customers flagged for more than one payment'
  - 'Account gt(+overdraft, avg) count = How many accounts have an above-average overdraft limit? | number of accounts with od limit higher than the mean'
  - 'Account between(+opened, 2010, 2019) without(+status "closed") +accNo = accounts opened in the 2010s that aren''t closed | Which account numbers date from 2010 to 2019, leaving out closed ones?'
  - 'Account top(plus(+balance, +overdraft)) +accNo = Which account has the most available, balance plus overdraft? | acct no with highest sum of bal and od limit'
  - '"Ibrahim Sesay" -custName describe = Pull up Ibrahim Sesay''s details. | what do we have on ibrahim sesay'
  - '"Paula Reyes" -custName none = What''s Paula Reyes''s phone number? | should we give paula reyes a loan'
  - 'Customer none = Which customers are about to leave us? | clients who use the mobile app'
  - '"High Street" -branchName none = What time does High Street close? | who manages the high street branch'
  - 'Loan none = Which loans are in arrears? | what percentage of loans are mortgages'
  - '"GB-5582" -accNo none = What currency is GB-5582 in? | why was gb-5582 opened'
  - 'Transaction with(+channel "card") none = Which shops were the card payments made at? | exchange rate applied to card transactions'
  - 'Loan is(Mortgage) none = What are the houses behind our mortgages worth? | guarantors on the home loans'
