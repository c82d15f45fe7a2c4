# Model-labelled. The format is described in README.md.
classes:
  Branch: branch | library | location = Central | Fenwick Road Library | Carnegie Hall Annex | BR-09 | Willow
  Mobile: Branch > mobile library | bookmobile
  Work: title | book | work = The Glass Orchard | Willow | Tides of Marrow | Atlas 2040 | Small Hours | QX-11
  Audiobook: Work > audiobook | talking book
  Author: author | writer = Imogen Pryce | R. K. Dalal | Tomas Eklund | Ama Serwaa | Page
  Member: member | patron | borrower | reader = Joel Whitby | Fatima Noor | M-20871 | Clara Dunn | Hugo Lam
  Copy: copy | holding | physical item
  Loan: loan | checkout | issue
relations:
  author: Work > Author; author | written by | creator | ~wrote
  published: Work > date; publication date | published | pub yr
  pages: Work > number; pages | page count | extent
  genre: Work > text; genre | category | subject = crime | poetry | history | fantasy | biography
  language: Work > text; language | lang = English | Polish | Spanish | Urdu
  copyOf: Copy > Work; copy of | title | bib record | ~has copy
  heldAt: Copy > Branch; held at | owning branch | shelved at | ~holds
  cost: Copy > number; purchase price | cost | replacement cost
  condition: Copy > text; condition | item state | cond = new | worn | damaged | lost
  item: Loan > Copy; item | copy lent | ~lent in
  borrower: Loan > Member; borrower | lent to | patron | ~has loan
  out: Loan > date; checkout date | borrowed on | out dt
  due: Loan > date; due date | due back | due dt
  returned: Loan > text; returned | checked in | ret flag = true | false
  fine: Loan > number; fine | late fee | penalty amt
  renewals: Loan > number; renewals | times renewed | renew cnt
  homeBranch: Member > Branch; home branch | registered at | ~registered member
  age: Member > number; age | age in years
  joined: Member > date; member since | joined | reg date
  visits: Branch > number; annual visits | footfall | visitors per year
  area: Branch > number; floor area | size sqm | floor space
  computers: Branch > number; public computers | pcs | terminals
  opened: Branch > date; opened | opening year | established
  born: Author > date; born | birth year | dob
questions:
  - '"The Glass Orchard" -copyOf +heldAt = Where can I get The Glass Orchard? | branches that stock the glass orchard'
  - '"Clara Dunn" -borrower +item +copyOf = What has Clara Dunn been reading? | titles borrowed by clara dunn'
  - '"Small Hours" -copyOf -item +borrower = Who has taken out Small Hours? | readers of small hours'
  - '"Fenwick Road Library" -heldAt +copyOf = What books does Fenwick Road Library have? | fenwick road library catalogue of titles'
  - '"Imogen Pryce" -author -copyOf +heldAt = I''m looking for anything by Imogen Pryce, which libraries should I try? | locations holding imogen pryce''s books'
  - '"Central" -heldAt +copyOf +author = Which writers are on the shelves at Central? | authors stocked by central'
  - '"Hugo Lam" +homeBranch = Which is Hugo Lam''s local library? | where is hugo lam registered'
  - 'Copy with(+condition "damaged") +heldAt show(it, count(back)) = damaged copies per branch | How many damaged items does each library have?'
  - 'Work starts(+genre, "bio") sort(+pages) = titles whose genre starts with bio, shortest first | Sort by page count, ascending, the books with a category beginning "bio".'
  - '"BR-09" -heldAt -item count = How many checkouts have BR-09''s copies had? | loan count for stock held at br-09'
  - '"Willow" +author -author others = What else did the author of Willow write? | more books by whoever wrote willow'
  - '"Willow" +computers = How many PCs has Willow got? | public computers at willow'
  - '"Willow" +pages = how long is Willow | Page count of willow?'
  - '"Clara Dunn" -borrower +item +copyOf +genre top(count(back)) = Which genre do most of the books Clara Dunn borrowed belong to? | commonest category among clara dunn''s borrowed titles'
  - 'Branch is(Mobile) count = How many bookmobiles do we run? | number of mobile libraries'
  - 'Author lt(+born, 1900) show(it, count(-author)) = For authors born before 1900, how many titles does each have? | book counts per writer, birth year earlier than 1900'
  - 'Copy with(+condition "lost") show(sum(+cost)) = What would it cost to replace all the lost copies? | total purchase price of items that have gone missing'
  - 'Author with(-author +genre "crime") sortdown(count(-author)) = Rank the authors who''ve written crime by their total number of books, most first. | writers with a crime title, from most to least prolific overall'
  - '"Page" -author show(it, sum(-copyOf +cost)) = For each book by Page, how much have we spent on copies? | page''s titles with total purchase cost'
  - 'Work is(Audiobook) with(+language "Spanish") count = How many audiobooks do we have in Spanish? | spanish talking books, count'
  - '"Imogen Pryce" -author lt(+published, 2010) = What did Imogen Pryce publish before 2010? | pre-2010 imogen pryce titles'
  - 'Copy +condition top(count(back)) = What state are most copies in? | most frequent item condition'
  - 'Author gt(+born, "R. K. Dalal") = writers younger than R. K. Dalal | Which authors were born after r. k. dalal?'
  - "Work lt(+pages, avg) top(+published) = newest book that's shorter than average | Among titles with a below-average page count, which came out last?"
  - '"Joel Whitby" -borrower with(+returned "false") show(+item +copyOf, +due) = What does Joel Whitby still have out, and when is it due? | joel whitby''s unreturned loans, title and due date'
  - '"BR-09" -homeBranch top(+joined) = BR-09''s newest member | Who signed up at br-09 most recently?'
  - '"The Glass Orchard" show(+language, +pages) = What language is The Glass Orchard in and how long is it? | the glass orchard lang, page count'
  - 'Member lacks(+age) lacks(+joined) = members missing both age and join date | Which patrons have no age and no registration date on file?'
  - '"R. K. Dalal" -author lt(+published, "Atlas 2040") = What did R. K. Dalal bring out before Atlas 2040? | r. k. dalal books older than atlas 2040'
  - 'Work or(lt(+pages, 100), with(+genre "poetry")) show(+published, +pages) = publication date and length of books that are poetry or under 100 pages | For anything shorter than 100 pages or classed as poetry, when was it published and how many pages is it?'
  - '"Ama Serwaa" -author -copyOf count = How many copies of Ama Serwaa''s books do we own? | number of physical items by ama serwaa'
  - '"Imogen Pryce" -author ask("Small Hours") = Did Imogen Pryce write Small Hours? | is imogen pryce the author of small hours'
  - '"The Glass Orchard" -copyOf -item show(+fine, +due) = fines and due dates on loans of The Glass Orchard | For each checkout of the glass orchard, what was the late fee and when was it due?'
  - 'Author top(count(-author -copyOf)) = Which author do we hold the most copies of? | writer with the largest number of items in stock'
  - 'Work top(count(-copyOf -item), 10) = ten most borrowed books | What are our top 10 titles by checkouts?'
  - 'Loan gt(+renewals, 1) count = How many loans were renewed more than once? | count checkouts with multiple renewals'
  - 'Copy +copyOf count = How many different titles do we have copies of? | number of distinct works among the holdings'
  - '"Central" show(diff(+visits, "BR-09")) = How many more visitors does Central get than BR-09? | footfall of central minus br-09'
  - "Work lacks(-copyOf) = titles we don't own a copy of | Which books have no holdings?"
  - 'Copy lacks(-item) gt(+cost, 50) +copyOf = Which titles have a copy that cost over 50 and was never lent? | books with an unborrowed item priced above 50'
  - '"Tides of Marrow" +author +born = When was the writer of Tides of Marrow born? | birth year of tides of marrow''s author'
  - '"Imogen Pryce" -author not("Tides of Marrow") +genre = Apart from Tides of Marrow, what genres are Imogen Pryce''s books? | categories of imogen pryce titles, excluding tides of marrow'
  - 'Loan with(+returned "false") lt(+due, 2024-09-01) +borrower = Who still hasn''t brought back something due before 2024-09-01? | patrons with unreturned loans, due date earlier than 1 September 2024'
  - 'Branch le(+opened, 1950) count = How many libraries had opened by 1950? | count branches established in 1950 or earlier'
  - 'Loan with(+borrower "Joel Whitby") show(sum(+fine)) = How much has Joel Whitby been fined in all? | joel whitby total late fees'
  - 'Member top(sum(-borrower +fine)) = Who has run up the most in fines? | patron with the highest total penalties'
  - "Member lacks(-borrower) = members who've never borrowed anything | Which patrons have no checkouts?"
  - 'Member lt(+age, 18) +homeBranch top(count(back)) = Which branch has the most members under 18? | library with the largest number of registered readers younger than eighteen'
  - 'Branch top(+visits) = busiest library | Which branch gets the most people through the door?'
  - 'Branch isnt(Mobile) bottom(+area) = smallest branch, not counting mobile libraries | Leaving out bookmobiles, which library has the least floor space?'
  - 'Branch top(ratio(+visits, +computers)) = Which branch has the most visitors per computer? | highest footfall to pc ratio, which library'
  - '"Central" +visits = How many people come to Central each year? | central footfall'
  - 'Branch without(-heldAt +copyOf "Atlas 2040") = Which branches don''t have Atlas 2040? | libraries with no copy of atlas 2040'
  - '"QX-11" -copyOf +heldAt ask("Central") = Does Central have QX-11? | is qx-11 held at central'
  - '"Small Hours" ask(Audiobook) = Is Small Hours an audiobook? | small hours - talking book?'
  - '"M-20871" ge(+age, 16) ask = Is M-20871 at least sixteen? | m-20871 aged 16 or over?'
  - '"Fatima Noor" connect("Tomas Eklund":Author) = What connects Fatima Noor to Tomas Eklund? | relation between fatima noor and tomas eklund'
  - '"Atlas 2040" describe = Tell me about Atlas 2040. | atlas 2040 full record'
  - '"Small Hours"|"Tides of Marrow":Work top(+pages) = Which is the longer read, Small Hours or Tides of Marrow? | tides of marrow or small hours, more pages'
  - 'Member with(-borrower +item +copyOf "Atlas 2040") with(-borrower +item +copyOf "QX-11") = Who has borrowed both Atlas 2040 and QX-11? | readers of qx-11 who also took out atlas 2040'
  - 'Work with(+language "Polish"|"Urdu") with(+genre "history") = history books in Polish or Urdu | Which history titles have we got in urdu or polish?'
  - 'Work between(+published, 1980, 1989) with(+genre "fantasy") +author = Who wrote fantasy in the 1980s? | authors of fantasy titles published from 1980 to 1989'
  - "Work +genre show(it, avg(back +pages)) = average length by genre | For each category, what's the mean page count?"
  - 'Branch show(it, count(-homeBranch), count(-heldAt)) = members and copies per branch | For every library, how many patrons are registered and how many items are held?'
  - 'Member gt(count(-borrower with(+returned "false")), 5) = Who has more than five things still out? | patrons with over 5 unreturned loans'
  - "Loan ge(+out, 2024-03) show(avg(+renewals), max(+fine)) = average renewals and largest fine on loans since March 2024 | For checkouts from March 2024 on, what's the mean number of renewals and the top late fee?"
  - 'Member top(+age) +homeBranch = Where is our oldest member registered? | home library of the eldest patron'
  - 'Branch lt(+computers, 4) show(it, +visits) = Show branches with fewer than four computers and their annual visits. | libraries with under 4 pcs, plus footfall'
  - '"Carnegie Hall Annex" none = Is Carnegie Hall Annex open on Sundays? | carnegie hall annex wifi password'
  - '"Central" none = How many librarians work at Central? | does central have wheelchair access'
  - '"QX-11" none = Who published QX-11? | qx-11 isbn'
  - 'Work none = Which book has the best reviews? | what should I read next'
  - 'Author none = Which authors have won a prize? | writers who live in Ireland'
  - '"Fatima Noor" none = Fatima Noor''s home address | Which events has fatima noor attended?'
  - 'Copy with(+condition "damaged") none = How did the damaged copies get that way? | shelf marks of the damaged items'
