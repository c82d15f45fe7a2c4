# Model-labelled wordings. The format is described in models/README.md.
classes:
  File:
    nouns: file | observable object | artifact | document
    names: invoice_final.docm | svch0st.exe | IMG_4471.jpg | read me first.txt | backup.tar.gz
  Content:
    nouns: content data facet | content record | facet
    names: facet-7c21 | content data 118 | CDF-0093
  Device:
    nouns: device | computer | host | exhibit
    names: LAPTOP-8H2K | Exhibit 14 | front desk PC | seized black phone
  Account:
    nouns: account | user account | user | mailbox
    names: jdoe | m.ruiz@example.org | Administrator | night_owl_42
  Message:
    nouns: message | email message | email
    names: Your parcel is waiting | MSG-20871 | Who approved this | urgent wire request
  Process:
    nouns: process | running program | task
    names: PID 4412 | powershell 908 | Update Helper | cron job 7
  text:
    names: 9f2b6c01d4e7 | a41c77e0b3 | 00e5d1fa82c9
  number:
    names: 20480 | 512 | 7340032
  date:
    names: 2023-08-14 | 2 February 2024 | 2022-12-01T03:12
relations:
  storedOn:
    from: File
    to: Device
    labels: stored on | found on | source device | recovered from
    flipped: contains file | stores | holds
    forward:
      roles: source device | host | location
      phrases: the machine that $ was found on | the device holding $ | wherever $ was recovered from
      questions: where was $ found | which machine has $ | $ was pulled off what | on what exhibit did $ turn up
    backward:
      roles: file | contents
      phrases: the files on $ | everything recovered from $ | artifacts extracted off $
      questions: what is on $ | what did we get off $ | which files turned up on $ | $ holds what
    sameTarget: other files on the same machine as $ | artifacts recovered along with $
    sameSource: other devices with a file also found on $ | machines that share a file with $
  content:
    from: File
    to: Content
    labels: has facet | content data | has content record
    flipped: facet of | describes file | content of
    forward:
      roles: facet | content record
      phrases: the facet attached to $ | the content data recorded for $ | the record describing the bytes of $
      questions: which facets does $ have | what content record goes with $ | show the content data for $ | $ is characterised by which facet
    backward:
      roles: file
      phrases: the file that $ describes | the object carrying $ | the artifact behind $
      questions: which file is $ about | what has the facet $ | $ describes what | what object does $ hang off
  hash:
    from: Content
    to: text
    labels: hash value | hash | sha256 | digest
    forward:
      roles: hash | checksum | digest | fingerprint
      phrases: the digest recorded in $ | what $ hashes to
      questions: what does $ hash to | which checksum is in $ | md5 for $ | $ has what fingerprint
    backward:
      phrases: the content with hash $ | records whose digest is $
      questions: which content record has the checksum $ | what facet carries the digest $
    sameTarget: content with the same hash as $ | other records whose digest matches $
  size:
    from: Content
    to: number
    labels: size in bytes | byte count | size | data length
    forward:
      roles: size | length | byte count
      phrases: the number of bytes in $ | the space $ takes up
      questions: how big is $ | how many bytes is $ | how much space does $ take | $ weighs in at what
    backward:
      phrases: content of $ bytes
      questions: which content is $ bytes long
  sender:
    from: Message
    to: Account
    labels: from | sender | sent by | message originator
    flipped: sent | sender of | outgoing message
    forward:
      roles: sender | originator | from address
      phrases: the account that sent $ | whoever wrote $ | the address $ came from
      questions: who sent $ | who is $ from | where did $ originate | $ was fired off by whom
    backward:
      roles: sent mail | outbox | outgoing message
      phrases: the messages from $ | everything $ sent | mail written by $
      questions: what did $ send | which emails came from $ | what went out from $ | $ authored which messages
    sameTarget: other mail from the sender of $ | messages from the same address as $
  recipient:
    from: Message
    to: Account
    labels: to | recipient | sent to | addressed to
    flipped: received | recipient of | incoming message
    forward:
      roles: recipient | addressee | receiver
      phrases: the accounts that got $ | whoever $ was addressed to | the mailboxes $ landed in
      questions: who got $ | who was $ sent to | $ reached whom | in whose inbox did $ land
    backward:
      roles: inbox | incoming mail
      phrases: the messages to $ | everything $ received | mail delivered to $
      questions: what did $ receive | which emails went to $ | what landed with $ | $ was sent what
    sameTarget: other mail to the recipient of $ | messages delivered to the same mailbox as $
    sameSource: the others who got the same mail as $ | the co-recipients of $
  attachment:
    from: Message
    to: File
    labels: attachment | has attachment | encloses | attached file
    flipped: attached to | attachment of | enclosed in
    forward:
      roles: attachment | enclosure | payload
      phrases: the files attached to $ | whatever came with $ | documents enclosed in $
      questions: what was attached to $ | which files came with $ | what did $ carry | $ delivered what file
    backward:
      phrases: the emails carrying $ | messages with $ attached | the mail that $ arrived in
      questions: which email did $ come in | what was $ attached to | $ travelled in which messages | what mail delivered $
    sameTarget: other emails with the same attachment as $ | messages that share a file with $
  parent:
    from: Process
    to: Process
    labels: parent | parent process | spawned by | child of
    flipped: child process | spawned | parent of
    forward:
      roles: parent | parent process | launcher
      phrases: the process that spawned $ | whatever launched $ | the task $ was forked from
      questions: what started $ | which process spawned $ | $ was forked from what | what is above $ in the process tree
    backward:
      roles: child | child process | subprocess
      phrases: the processes spawned by $ | whatever $ launched | tasks forked from $
      questions: what did $ spawn | what did $ kick off | which processes run under $ | $ launched what
    sameTarget: the sibling processes of $ | other tasks launched by the parent of $
  binary:
    from: Process
    to: File
    labels: binary | executable | image file | runs file
    flipped: executed as | binary of | run by process
    forward:
      roles: binary | executable | image
      phrases: the program file behind $ | the executable that $ was loaded from | the code $ runs
      questions: which executable is $ running | what file was $ loaded from | what program is behind $ | $ executes what
    backward:
      roles: execution | running instance
      phrases: the processes running $ | executions of $ | tasks loaded from $
      questions: which processes ran $ | what executed $ | $ ran as which pid | what was loaded from $
    sameTarget: other processes running the same binary as $ | tasks that share an executable with $
  wrote:
    from: Process
    to: File
    labels: created file | wrote | dropped | output file
    flipped: written by | dropped by | created by process
    forward:
      roles: dropped file | output
      phrases: the files $ dropped | whatever $ wrote to disk | artifacts left behind by $
      questions: what did $ drop | which files did $ create | what did $ leave on disk | $ saved what
    backward:
      roles: dropper | creating process
      phrases: the process that dropped $ | whatever wrote $ to disk | the task that created $
      questions: what dropped $ | how did $ get onto the disk | which process saved $ | $ was written by what
    sameSource: the other files dropped with $ | artifacts written by the same process as $
  runAs:
    from: Process
    to: Account
    labels: creator user | run as | process owner | user
    flipped: ran process | owns process | user of
    forward:
      roles: owner | user | security context
      phrases: the account that $ ran under | the user who owns $ | the login behind $
      questions: who ran $ | under which account did $ run | whose credentials did $ use | $ executed as whom
    backward:
      roles: process | task
      phrases: the processes run by $ | tasks under the login $ | whatever was running as $
      questions: what was running as $ | which processes belong to $ | what did the user $ start | $ owns which tasks
    sameTarget: other processes under the same account as $ | tasks with the same owner as $
  accessed:
    from: File
    to: date
    labels: last accessed | accessed time | most recent access | last opened
    forward:
      roles: access time | last access | atime
      phrases: the last time $ was opened | when $ was most recently read
      questions: when was $ last opened | when did someone last look at $ | $ was last read when | what is the latest access to $
    backward:
      phrases: files last opened on $ | the artifacts accessed at $
      questions: what was opened on $ | which files were last read on $
chains:
  - +content +hash = what is the hash of $ | $ sha256 | what does the file $ hash to
  - +content +size = how big is the file $ | how much disk does $ take up
  - <hash <content = which file has the hash $ | what matches checksum $
  - <sender +recipient = who did $ write to | who has had mail from $
  - <recipient +sender = who wrote to $ | who has been emailing $
  - <attachment +sender = who sent the file $ | $ was mailed by whom
  - <binary +runAs = who executed $ | which users have run the program $
  - <hash <content +storedOn = which machines have a file with hash $ | where has the checksum $ turned up
  - +attachment +content +hash = hashes of whatever was attached to $ | $ attachment checksums
  - <sender +attachment +storedOn = on which devices did files mailed by $ end up | where were attachments from $ found
  - <wrote +parent +binary = what program launched the process that dropped $ | executable of the parent of whatever wrote $
  - +sender <sender ! +recipient = who got the other mail from the sender of $ | recipients of anything else from the same address as $
  - +attachment <binary +wrote = what got dropped when the attachment of $ was run | files created by executing what came with $
  - +content +hash <hash <content ! = which other files have the same hash as $ | any other copies identical to $
words:
  - +content +hash = hash | checksum | fingerprint
  - +content +size = file size
  - +parent +parent = grandparent process
  - +content +hash <hash <content ! = duplicate | identical copy
