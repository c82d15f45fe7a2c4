# Model-labelled. The format is described in README.md.
classes:
  Ticket: ticket | case | issue
  Incident: Ticket > incident | outage report
  Request: Ticket > service request | request
  Agent: agent | technician | support engineer
  Queue: queue | support group | team
  User: user | requester | caller | contact
  Company: company | organisation | client
  Worklog: worklog | time entry | work note
relations:
  ticketId: Ticket > number; ticket id | ticket number | id
  subject: Ticket > text; subject | summary | title = VPN drops | Printer jam | Password reset | INC-4471 | Cannot open mailbox | New laptop
  status: Ticket > text; status | state = open | on hold | resolved | closed
  priority: Ticket > text; priority | urgency | prio = low | normal | high | critical
  channel: Ticket > text; channel | source | received via = email | phone | chat | portal
  breached: Ticket > text; sla breached | sla missed = true | false
  opened: Ticket > date; opened | created at | date raised
  closed: Ticket > date; closed on | resolved at | close dt
  response: Ticket > number; first response time | frt mins | minutes to reply
  resolution: Ticket > number; resolution time | ttr hours | hours to resolve
  csat: Ticket > number; satisfaction score | csat | rating
  assignee: Ticket > Agent; assignee | assigned to | owner | ~handles
  requester: Ticket > User; requester | raised by | ~raised
  queue: Ticket > Queue; queue | assignment group | ~tickets
  agentName: Agent > text; agent name | name | display name = Lena Fischer | Marcus Obi | Tariq | Joy Chen | Morgan
  hired: Agent > date; hire date | started on
  rate: Agent > number; hourly rate | cost per hour
  memberOf: Agent > Queue; member of | team | ~members
  queueName: Queue > text; queue name | group name = Network | Billing | Tier 2 | Desktop Support | Security
  userName: User > text; user name | contact name | full name = Ella Novak | Ben Carter | Ines Duarte | Kofi Mensah
  employer: User > Company; company | works for | org | ~contacts
  companyName: Company > text; company name | org name | account name = Brightwell Ltd | Oakline | K2 Logistics | Morgan | Summit
  licences: Company > number; licences | seats | licence count
  ticket: Worklog > Ticket; ticket | logged on | ~worklogs
  author: Worklog > Agent; logged by | author | ~time entries
  minutes: Worklog > number; time spent | minutes | mins
questions:
  - 'Company lacks(+licences) +companyName = Which clients have no licence count on file? | companies with seats left blank'
  - '"Network" -queueName -queue count = How many tickets are in the Network queue? | network case count'
  - 'Incident +ticketId = list the incident numbers | What are the IDs of all our outage reports?'
  - 'Worklog top(+minutes) +author +agentName = Who logged the longest single time entry? | technician behind the worklog with most minutes'
  - 'Ticket with(+breached "true") +requester count = How many different users have had an SLA missed? | number of distinct requesters on breached tickets'
  - 'Queue show(+queueName, avg(-queue +resolution)) = average time to resolve per queue name | For each support group, give its name and how long fixes take on average.'
  - 'Company lt(count(-employer), 2) ask = Is there a client with fewer than two contacts? | any company having under 2 users'
  - 'Agent none = Which agents speak Spanish? | technicians on holiday'
  - 'Ticket with(+priority "critical") with(+status "open") ask = Are there any critical tickets open? | do we have an open case at critical priority'
  - "Ticket +queue top(sum(back -ticket +minutes)) +queueName = Which queue's tickets have eaten the most logged time? | support group with the highest total worklog minutes on its cases"
  - 'Queue +queueName = What queues exist? | support group names'
  - 'Company top(+licences) -employer none = job titles of the contacts at our biggest client by licences | What are the phone numbers of users at the company with most seats?'
  - 'Agent lacks(+rate) +agentName = agents with no hourly rate set | Whose cost per hour is missing?'
  - 'Ticket +channel top(count(back)) = How do most tickets reach us? | most used contact channel'
  - 'Queue top(count(-memberOf)) -memberOf +agentName = Who is in the team with the most agents? | names of the members of the best-staffed queue'
  - 'User le(+employer +licences, 10) +userName = users at companies with ten licences or fewer | Which contacts work for a client with at most 10 seats?'
  - 'Agent top(+rate) -author show(sum(+minutes)) = How much time has our most expensive agent logged? | total minutes by the technician with the highest hourly rate'
  - 'Company count = How many client companies do we support? | number of organisations'
  - '"Tariq" -agentName -author sortdown(+minutes) show(+ticket +subject, +minutes) = Tariq''s time entries, longest first, with ticket subject and minutes | Show the summary of the case and time spent for each worklog by tariq, in descending order of time.'
  - 'Worklog show(avg(+minutes)) = How long is the average time entry? | mean worklog minutes'
  - 'Worklog lacks(+minutes) count = how many work notes have no time on them | Count the worklogs where time spent is empty.'
  - 'User eq(count(-requester), 1) count = How many users have raised exactly one ticket? | count of callers with just 1 case'
  - 'User gt(count(-requester), 1) +userName = Who has contacted us more than once? | names of users with multiple tickets'
  - 'Queue ge(count(-queue), avg) +queueName = queues with at least the average number of tickets | Which support groups have a caseload at or above the mean?'
  - 'Ticket top(count(-ticket)) +subject = Which ticket has the most work notes? Give its subject. | title of the case with the highest worklog count'
  - 'User between(count(-requester), 5, 10) +employer +companyName = Which companies have a user who raised between 5 and 10 tickets? | employers of callers with five to ten cases'
  - '"Brightwell Ltd" -companyName lt(+licences, 100) ask = Does Brightwell Ltd have fewer than 100 licences? | is brightwell ltd under 100 seats'
  - "Agent show(+agentName, count(-assignee)) = ticket count per agent name | List each technician's name and how many cases they're assigned."
  - 'Agent gt(+hired, 2022) bottom(count(-assignee)) +agentName = Of the agents who joined after 2022, who has the fewest tickets? | least loaded technician hired later than 2022'
  - 'Company contains(+companyName, "Ltd") +companyName = clients with Ltd in their name | Which company names contain "ltd"?'
  - 'User has(-requester) count = How many users have ever raised a ticket? | number of contacts with at least a case to their name'
  - "Agent show(+agentName, +hired, +memberOf +queueName) = agents' names, hire dates and team names | Who are our technicians, when did they start and which group is each in?"
  - 'Agent gt(+rate, 60) sortdown(count(-assignee)) +agentName = agents costing over 60 an hour, busiest first | Name the technicians with a rate above 60, in descending order of assigned tickets.'
  - 'Ticket lacks(+assignee) count = How many tickets are unassigned? | count cases nobody owns'
  - 'Ticket with(+subject "VPN drops") show(+ticketId, +response) = ticket number and first response time for VPN drops | What''s the id of the vpn drops case and how quickly did we first reply?'
  - 'Ticket with(+status "open") +subject = What are the open tickets about? | subjects of open cases'
  - 'Company top(count(-employer)) +companyName = Which client has the most contacts? | company with the largest number of users'
  - '"Oakline" -companyName -employer -requester +subject = What has Oakline been complaining about? | subjects of oakline''s tickets'
  - '"Printer jam" -subject +assignee +agentName = Who''s dealing with the Printer jam? | printer jam owner'
  - '"Ella Novak" -userName -requester +assignee +agentName = Who has been handling Ella Novak''s problems? | agents assigned to tickets from ella novak'
  - '"INC-4471" -subject +requester +employer +companyName = Which client is INC-4471 for? | company that reported inc-4471'
  - '"Cannot open mailbox" -subject -ticket +author +agentName = Who has put time into Cannot open mailbox? | agents with worklogs on cannot open mailbox'
  - '"Joy Chen" -agentName -assignee +requester +employer +companyName = Which companies is Joy Chen looking after? | clients whose tickets are assigned to joy chen'
  - '"Security" -queueName -memberOf +agentName = Who''s on the Security team? | security group members'
  - '"Morgan" -agentName +hired = When did Morgan start working for us? | agent morgan hire date'
  - '"Morgan" -companyName +licences = How many seats does Morgan have? | licence count for the morgan account'
  - 'Ticket eq(+ticketId, 40213) +status = Where are we with ticket 40213? | status of #40213'
  - 'Ticket eq(+ticketId, 1877) -ticket show(sum(+minutes)) = How much time went into case 1877? | total minutes logged, ticket 1877'
  - 'Ticket eq(+ticketId, 5502) +requester +userName = Who raised 5502? | requester name for ticket 5502'
  - 'Ticket top(+resolution) +subject = Which issue took longest to fix? Subject please. | summary of the ticket with the highest time to resolve'
  - 'Ticket bottom(+response, 5) show(+ticketId, +response) = five fastest-answered tickets, id and first response time | Which 5 case numbers got the quickest first reply, and in how many minutes?'
  - 'Ticket with(+status "open") bottom(+opened) +ticketId = number of the oldest ticket still open | Which open case has been waiting longest? Just the id.'
  - 'Ticket with(+status "resolved") lacks(+closed) +ticketId = ids of resolved tickets missing a close date | Which ticket numbers say resolved but have no closed-on date?'
  - 'Ticket eq(+opened, 2024-02) count = How many tickets came in during February 2024? | cases raised February 2024, count'
  - 'Ticket ge(+closed, 2024-09-01) with(+assignee +agentName "Marcus Obi") count = How many of Marcus Obi''s tickets have been closed since 2024-09-01? | count cases owned by marcus obi with a close date on or after 1 September 2024'
  - 'Agent top(avg(-assignee +csat)) +agentName = Whose customers are happiest on average? | agent with the best mean csat'
  - 'Ticket le(+csat, 2) +requester +userName = Who rated us two or lower? | requesters of tickets with satisfaction at most 2'
  - 'Ticket +priority show(it, avg(back +response)) = average first response time by priority | How quickly do we reply on average at each urgency level?'
  - 'Ticket with(+breached "true") +channel show(it, count(back)) = SLA breaches per channel | For each source, how many tickets missed their SLA?'
  - 'Ticket with(+priority "high"|"critical") without(+status "closed") +ticketId = ids of high or critical tickets that aren''t closed | Which case numbers at critical or high priority have a state other than closed?'
  - 'Incident or(gt(+resolution, 48), with(+breached "true")) count = How many incidents blew the SLA or took over 48 hours to resolve? | count incidents with ttr above 48 or sla breached'
  - 'Agent without(-assignee +breached "true") +agentName = Who has never missed an SLA? | agents with no breached tickets'
  - 'Ticket lacks(-ticket) with(+status "closed") +ticketId = ticket numbers closed without any time logged | Which closed cases have no worklog? IDs.'
  - 'Ticket gt(count(-ticket +author), 3) +subject = subjects of tickets that more than three agents logged work on | What were the cases about where over 3 different technicians recorded time?'
  - '"New laptop" -subject ask(Request) = Is New laptop a service request? | was new laptop filed as a request'
  - 'Ticket isnt(Incident) with(+channel "phone") count = How many non-incident tickets were called in? | count phone cases excluding incidents'
  - 'User with(-requester +channel "chat") with(-requester +channel "email") +userName = Who has used both chat and email to reach us? | users with tickets by email as well as by chat'
  - 'Agent with(+agentName "Lena Fischer"|"Tariq") bottom(+hired) +agentName = Who has been here longer, Lena Fischer or Tariq? | earlier hire of tariq and lena fischer'
  - 'Agent top(times(sum(-author +minutes), +rate)) +agentName = Which agent comes out highest on total logged minutes times hourly rate? | technician with the largest summed time spent multiplied by cost per hour'
  - 'Company top(ratio(count(-employer -requester), +licences)) +companyName = Which client raises the most tickets per licence? | company with highest cases to seats ratio'
  - 'Ticket starts(+subject, "Password") show(avg(+resolution), max(+resolution)) = mean and worst resolution time for tickets whose subject starts with Password | For cases titled "password" something, how long do fixes take on average and at most?'
  - 'Ticket gt(+resolution, avg) with(+queue +queueName "Billing") count = Of the tickets slower to resolve than the overall average, how many are in Billing? | count cases with ttr above the all-ticket mean that sit in billing'
  - '"Kofi Mensah" -userName -requester with(+status "on hold") ask = Does Kofi Mensah have anything on hold? | any on hold tickets raised by kofi mensah'
  - '"VPN drops" -subject none = What was the root cause of VPN drops? | how do i fix vpn drops'
  - '"Ben Carter" -userName none = What''s Ben Carter''s email address? | which laptop does ben carter use'
  - 'Ticket none = Which tickets were reopened? | cases with attachments'
  - '"K2 Logistics" -companyName none = When does the K2 Logistics contract expire? | is k2 logistics likely to churn'
  - '"Tier 2" -queueName -queue none = What percentage of Tier 2 tickets met the SLA? | how many tickets will tier 2 get next month'
