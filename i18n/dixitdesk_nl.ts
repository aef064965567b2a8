<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl_NL">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>Over DixitDesk</translation>
    </message>
    <message>
        <source>Computer players owe their words to wordfreq and to Sentence Transformers.</source>
        <translation>De computerspelers danken hun woordenschat aan wordfreq en Sentence Transformers.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Colofon</translation>
    </message>
    <message>
        <source>Dixit is a game by Jean-Louis Roubira, and Pasha one by Stefan Dorra.</source>
        <translation>Dixit is een spel van Jean-Louis Roubira, Pasha een spel van Stefan Dorra.</translation>
    </message>
    <message>
        <source>DixitDesk is free software under the MIT licence. It uses Qt, under the GNU LGPL.</source>
        <translation>DixitDesk is vrije software onder de MIT-licentie en gebruikt Qt, onder de GNU LGPL.</translation>
    </message>
    <message>
        <source>DixitDesk is unofficial, and holds none of the publishers’ art.</source>
        <translation>DixitDesk is geen officiële app en bevat geen illustraties van de uitgevers.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenties</translation>
    </message>
    <message>
        <source>The built-in cards, their texts and the translations were made by an AI model.</source>
        <translation>De meegeleverde kaarten, hun teksten en de vertalingen zijn gemaakt door een AI-model.</translation>
    </message>
    <message>
        <source>The fonts are Atkinson Hyperlegible, by the Braille Institute of America, and Lora, by the Lora Project Authors.</source>
        <translation>De lettertypen zijn Atkinson Hyperlegible, van het Braille Institute of America, en Lora, van de makers van het Lora-project.</translation>
    </message>
    <message>
        <source>The licences are in English.</source>
        <translation>De licenties zijn in het Engels.</translation>
    </message>
    <message>
        <source>The optional picture model is SigLIP 2, by Google. Only its download uses the internet.</source>
        <translation>Het optionele beeldmodel is SigLIP 2, van Google. Alleen voor het downloaden ervan wordt internet gebruikt.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Versie {version}</translation>
    </message>
</context>
<context>
    <name>Accessibility</name>
    <message>
        <source>Colours</source>
        <translation>Kleuren</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Effects and music are muted.</source>
        <translation>De effecten en de muziek staan uit.</translation>
    </message>
    <message>
        <source>Effects and music are no longer muted.</source>
        <translation>De effecten en de muziek staan weer aan.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoog contrast</translation>
    </message>
    <message>
        <source>Just for one player</source>
        <translation>Voor één speler</translation>
    </message>
    <message>
        <source>Just for {name}</source>
        <translation>Alleen voor {name}</translation>
    </message>
    <message>
        <source>Large screen, seen from the sofa</source>
        <translation>Groot scherm, van ver te lezen</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Muziek</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>One large card</source>
        <translation>Eén grote kaart</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Eén knop</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Eigen instellingen</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Voorlezen</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Het spel voorlezen</translation>
    </message>
    <message>
        <source>Show one large card at a time</source>
        <translation>Eén grote kaart tegelijk tonen</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Zien</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Horen</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Geluidseffecten</translation>
    </message>
    <message>
        <source>Speech is on. {key} lists the keys.</source>
        <translation>De spraak staat aan. Druk op {key} voor de lijst met toetsen.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Knopbediening</translation>
    </message>
    <message>
        <source>Text at {number}%</source>
        <translation>Tekst op {number}%</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekstgrootte</translation>
    </message>
    <message>
        <source>Time on each button</source>
        <translation>Tijd per stap</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Twee knoppen</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Volume van de effecten</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Volume van de muziek</translation>
    </message>
    <message>
        <source>With one, the ring moves by itself. With two, one switch moves it and the other presses.</source>
        <translation>Eén knop: het kader verspringt vanzelf. Twee knoppen: de ene gaat verder, de andere kiest.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number}&#xa0;s</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}%</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n potje</numerusform>
            <numerusform>%n potjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept turn(s)</source>
        <translation>
            <numerusform>%n pagina in het album</numerusform>
            <numerusform>%n pagina’s in het album</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its turns is/are in the album.</source>
        <translation>
            <numerusform>%n beurt ervan staat in het album.</numerusform>
            <numerusform>%n beurten ervan staan in het album.</numerusform>
        </translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Copied: paste it in a message</source>
        <translation>Gekopieerd: plak in een bericht</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiëren</translation>
    </message>
    <message numerus="yes">
        <source>Delete it and its page(s)</source>
        <translation>
            <numerusform>Verwijderen, met de pagina</numerusform>
            <numerusform>Verwijderen, met de pagina’s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete it, but keep its page(s)</source>
        <translation>
            <numerusform>Verwijderen, maar de pagina houden</numerusform>
            <numerusform>Verwijderen, maar de pagina’s houden</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Avonden</translation>
    </message>
    <message>
        <source>Everyone found it!</source>
        <translation>Iedereen had het goed!</translation>
    </message>
    <message>
        <source>Games, wins and favourite cards</source>
        <translation>Potjes, overwinningen en lievelingskaarten</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Bewaren</translation>
    </message>
    <message>
        <source>Keep this page</source>
        <translation>Deze pagina houden</translation>
    </message>
    <message>
        <source>Keep this turn in the album</source>
        <translation>Deze beurt bewaren in het album</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Bewaard</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Het album bladert door je potjes…</translation>
    </message>
    <message>
        <source>Making the pages</source>
        <translation>De pagina’s worden gemaakt</translation>
    </message>
    <message>
        <source>No font on this computer has all the characters of: {texts}</source>
        <translation>Geen enkel lettertype op deze computer heeft alle tekens van: {texts}</translation>
    </message>
    <message>
        <source>Nobody found it!</source>
        <translation>Niemand had het goed!</translation>
    </message>
    <message>
        <source>Nothing in the album has those words.</source>
        <translation>Die woorden staan nergens in het album.</translation>
    </message>
    <message>
        <source>Our album</source>
        <translation>Ons album</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>Pdf om af te drukken</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Afbeelding opslaan</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Iemand</translation>
    </message>
    <message>
        <source>Souvenir</source>
        <translation>Souvenir</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>Uit het album halen</translation>
    </message>
    <message>
        <source>Take this page out?</source>
        <translation>Deze pagina weghalen?</translation>
    </message>
    <message>
        <source>The album was not changed</source>
        <translation>Het album is niet gewijzigd</translation>
    </message>
    <message>
        <source>There is no souvenir</source>
        <translation>Het souvenir kon niet worden gemaakt</translation>
    </message>
    <message>
        <source>This card has a past: {saying}</source>
        <translation>Deze kaart heeft een verleden: {saying}</translation>
    </message>
    <message>
        <source>This turn is in the album.</source>
        <translation>Deze beurt staat in het album.</translation>
    </message>
    <message>
        <source>This turn is in the album. Write in its clue, to remember it by.</source>
        <translation>Deze beurt staat in het album. Schrijf de hint erbij, dan vergeet je hem niet.</translation>
    </message>
    <message>
        <source>What did {name} say?</source>
        <translation>Wat zei {name}?</translation>
    </message>
    <message>
        <source>What we have said of this card</source>
        <translation>Wat we over deze kaart zeiden</translation>
    </message>
    <message>
        <source>When a turn of Dixit makes you laugh, press its heart. It gets a page here.</source>
        <translation>Moet je lachen om een beurt van Dixit? Druk op het hartje, dan krijgt die beurt hier een pagina.</translation>
    </message>
    <message>
        <source>Write in the clue</source>
        <translation>De hint opschrijven</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Opschrijven</translation>
    </message>
    <message>
        <source>Your evenings will be kept here</source>
        <translation>Hier worden jullie avonden bewaard</translation>
    </message>
    <message numerus="yes">
        <source>and %n other clue(s)</source>
        <translation>
            <numerusform>en nog %n hint</numerusform>
            <numerusform>en nog %n hints</numerusform>
        </translation>
    </message>
    <message>
        <source>{clue}, said {name} on {date}</source>
        <translation>{clue}, zei {name} op {date}</translation>
    </message>
    <message numerus="yes">
        <source>{names} chose this card.</source>
        <translation>
            <numerusform>{names} koos deze kaart.</numerusform>
            <numerusform>{names} kozen deze kaart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} fell into the trap!</source>
        <translation>
            <numerusform>{names} liep in de val!</numerusform>
            <numerusform>{names} liepen in de val!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found it.</source>
        <translation>
            <numerusform>{names} had het goed.</numerusform>
            <numerusform>{names} hadden het goed.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} fooled {names}</source>
        <translation>{name} fopte {names}</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>And the winner is…</source>
        <translation>En de winnaar is…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Overslaan</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oké</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Verder spelen zonder opslaan</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Het potje kan niet worden geopend</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Het potje kan niet beginnen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Opnieuw proberen</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Je instellingen zijn niet opgeslagen</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n sets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n spel</numerusform>
            <numerusform>%n spellen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s)</source>
        <translation>
            <numerusform>%n hartje</numerusform>
            <numerusform>%n hartjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tournament(s)</source>
        <translation>
            <numerusform>%n toernooi</numerusform>
            <numerusform>%n toernooien</numerusform>
        </translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Back-up maken…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Back-up</translation>
    </message>
    <message>
        <source>DixitDesk backups</source>
        <translation>DixitDesk-back-ups</translation>
    </message>
    <message>
        <source>It brought {things}.</source>
        <translation>Erbij gekomen: {things}.</translation>
    </message>
    <message>
        <source>It held no game, heart, deck or tournament that is new here.</source>
        <translation>Alle spellen, hartjes, sets en toernooien uit de back-up stonden hier al.</translation>
    </message>
    <message>
        <source>Keep it somewhere other than on this computer.</source>
        <translation>Bewaar hem ergens anders dan op deze computer.</translation>
    </message>
    <message>
        <source>Making the backup</source>
        <translation>De back-up wordt gemaakt</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Er is geen back-up gemaakt</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Er is niets teruggezet</translation>
    </message>
    <message>
        <source>One file holds your games, album, cards, tournaments and settings. Restoring it adds to what is on a computer, and removes nothing.</source>
        <translation>Eén bestand bevat je spellen, album, kaarten, toernooien en instellingen. Bij het terugzetten komt erbij wat ontbreekt, en wordt er niets verwijderd.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Back-up terugzetten…</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>De back-up wordt teruggezet</translation>
    </message>
    <message>
        <source>The backup is partly restored</source>
        <translation>De back-up is gedeeltelijk teruggezet</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>De back-up is teruggezet</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>De back-up is klaar</translation>
    </message>
    <message>
        <source>The moves that could not be saved are not in it.</source>
        <translation>De zetten die niet konden worden opgeslagen, staan er niet in.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card {number}: {title}</source>
        <translation>Kaart {number}: {title}</translation>
    </message>
    <message>
        <source>The computer’s guess: {subjects}.</source>
        <translation>De computer vermoedt: {subjects}.</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>De afbeelding ontbreekt.</translation>
    </message>
</context>
<context>
    <name>CardViewer</name>
    <message>
        <source>Card {number} of {count}</source>
        <translation>Kaart {number} van {count}</translation>
    </message>
    <message>
        <source>Choose this card</source>
        <translation>Kies deze kaart</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Move around the picture</source>
        <translation>De afbeelding verschuiven</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Volgende kaart</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Vorige kaart</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Inzoomen</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Uitzoomen</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Back</source>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation>Exporteren naar een bestand</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beginscherm</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Groot scherm</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Grotere tekst</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Laatste beurt</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Terugkijken</translation>
    </message>
    <message>
        <source>Mute effects and music</source>
        <translation>Effecten en muziek uitzetten</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Een bestand openen</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spelers</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>Read out the clue, or the dice</source>
        <translation>De hint of de worp voorlezen</translation>
    </message>
    <message>
        <source>Read out whose move it is</source>
        <translation>Voorlezen wie aan zet is</translation>
    </message>
    <message>
        <source>Redo, in a tournament</source>
        <translation>Opnieuw uitvoeren, in een toernooi</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>De laatste melding herhalen</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Spelregels</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Sight, sound and switches</source>
        <translation>Zien, horen en bedienen</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Kleinere tekst</translation>
    </message>
    <message>
        <source>Speech on or off</source>
        <translation>Spraak aan of uit</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>De twee schermen wisselen</translation>
    </message>
    <message>
        <source>Undo, in a tournament</source>
        <translation>Ongedaan maken, in een toernooi</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Met telefoons spelen</translation>
    </message>
</context>
<context>
    <name>ComputerRefusal</name>
    <message>
        <source>Computers cannot hold real cards. Remove them, or play with the app’s cards.</source>
        <translation>Computers kunnen geen echte kaarten vasthouden. Haal ze weg, of speel met de kaarten van de app.</translation>
    </message>
    <message>
        <source>Line {number}: {reason}</source>
        <translation>Regel {number}: {reason}</translation>
    </message>
    <message>
        <source>The card “{card}” is listed twice.</source>
        <translation>De kaart “{card}” staat er twee keer in.</translation>
    </message>
    <message>
        <source>The clue is empty.</source>
        <translation>De hint is leeg.</translation>
    </message>
    <message>
        <source>There is no card “{card}”. “deck show reveries” lists those of the built-in deck.</source>
        <translation>Er is geen kaart “{card}”. “deck show reveries” toont die van de meegeleverde set.</translation>
    </message>
    <message>
        <source>There is no language “{name}”. Choose from: {known}.</source>
        <translation>Er is geen taal “{name}”. Kies uit: {known}.</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Go on</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Beginscherm</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Er ging iets mis</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>De details staan in {path}</translation>
    </message>
    <message>
        <source>The game is as it was after its last move, and you can go on. ({error})</source>
        <translation>Het potje staat nog zoals na de laatste zet, dus je kunt verder. ({error})</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I am wearing headphones</source>
        <translation>Ik heb een koptelefoon op</translation>
    </message>
    <message>
        <source>It’s me, show the cards</source>
        <translation>Ik ben het, laat maar zien</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Geef door aan {name}</translation>
    </message>
    <message>
        <source>With a screen reader, put your headphones on first.</source>
        <translation>Gebruik je een schermlezer? Zet eerst je koptelefoon op.</translation>
    </message>
    <message>
        <source>Your cards are read aloud only if you say that you wear headphones.</source>
        <translation>Je kaarten worden alleen voorgelezen als je aangeeft dat je een koptelefoon op hebt.</translation>
    </message>
    <message>
        <source>Your cards will be read aloud: put your headphones on.</source>
        <translation>Je kaarten worden voorgelezen: zet je koptelefoon op.</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>Column titles</source>
        <translation>Kolomtitels</translation>
    </message>
    <message>
        <source>Nobody is found.</source>
        <translation>Niemand gevonden.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>Sorted by {column}</source>
        <translation>Gesorteerd op {column}</translation>
    </message>
    <message>
        <source>Sorted by {column}, in reverse</source>
        <translation>Omgekeerd gesorteerd op {column}</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>niet aangevinkt</translation>
    </message>
    <message>
        <source>ticked</source>
        <translation>aangevinkt</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kaart</numerusform>
            <numerusform>%n kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left unchanged:</source>
        <translation>
            <numerusform>%n kaart niet gewijzigd:</numerusform>
            <numerusform>%n kaarten niet gewijzigd:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out:</source>
        <translation>
            <numerusform>%n bestand overgeslagen:</numerusform>
            <numerusform>%n bestanden overgeslagen:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n verborgen</numerusform>
            <numerusform>%n verborgen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>nog %n</numerusform>
            <numerusform>nog %n</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) added</source>
        <translation>
            <numerusform>%n afbeelding toegevoegd</numerusform>
            <numerusform>%n afbeeldingen toegevoegd</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) missing</source>
        <translation>
            <numerusform>%n afbeelding ontbreekt</numerusform>
            <numerusform>%n afbeeldingen ontbreken</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the new deck</source>
        <translation>Een naam voor de nieuwe set</translation>
    </message>
    <message>
        <source>A new name for the deck</source>
        <translation>Een nieuwe naam voor de set</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Map toevoegen</translation>
    </message>
    <message>
        <source>Add files or a ZIP</source>
        <translation>Bestanden of ZIP toevoegen</translation>
    </message>
    <message>
        <source>Adding pictures to {deck}</source>
        <translation>Afbeeldingen toevoegen aan {deck}</translation>
    </message>
    <message>
        <source>An export leaves out cards without a picture.</source>
        <translation>Kaarten zonder afbeelding worden niet geëxporteerd.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Deze set verwijderen</translation>
    </message>
    <message>
        <source>Delete {deck}?</source>
        <translation>{deck} verwijderen?</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Beschrijven</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporteren</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Toch exporteren</translation>
    </message>
    <message>
        <source>Fill the card</source>
        <translation>Kaart vullen</translation>
    </message>
    <message>
        <source>Filling shows the middle of each picture, except where you chose a part yourself. The whole pictures are always kept.</source>
        <translation>Bij het vullen zie je het midden van elke afbeelding, tenzij je die zelf hebt bijgesneden. De hele afbeeldingen blijven altijd bewaard.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verborgen</translation>
    </message>
    <message>
        <source>Hide it from play</source>
        <translation>Deze kaart verbergen</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Kaart houden</translation>
    </message>
    <message>
        <source>Keep the deck</source>
        <translation>Set houden</translation>
    </message>
    <message>
        <source>Make them fill their cards</source>
        <translation>Vul de kaarten met de afbeeldingen</translation>
    </message>
    <message>
        <source>Move the frame down</source>
        <translation>Kader omlaag</translation>
    </message>
    <message>
        <source>Move the frame left</source>
        <translation>Kader naar links</translation>
    </message>
    <message>
        <source>Move the frame right</source>
        <translation>Kader naar rechts</translation>
    </message>
    <message>
        <source>Move the frame up</source>
        <translation>Kader omhoog</translation>
    </message>
    <message>
        <source>No pictures were added</source>
        <translation>Er zijn geen afbeeldingen toegevoegd</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Oké</translation>
    </message>
    <message>
        <source>Play with your own cards, drawings or photos: drop a folder, a ZIP or pictures on this window to make a deck.</source>
        <translation>Speel met je eigen kaarten, tekeningen of foto’s: sleep een map, een ZIP of afbeeldingen naar dit venster om een set te maken.</translation>
    </message>
    <message>
        <source>Press the part of the picture that the card should show.</source>
        <translation>Druk op het deel van de afbeelding dat op de kaart moet komen.</translation>
    </message>
    <message>
        <source>Reframe</source>
        <translation>Bijsnijden</translation>
    </message>
    <message>
        <source>Reframe all</source>
        <translation>Alles bijsnijden</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Deze kaart weghalen</translation>
    </message>
    <message>
        <source>Remove this card from the deck?</source>
        <translation>Deze kaart uit de set halen?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Naam wijzigen</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Draaien</translation>
    </message>
    <message>
        <source>Show it whole</source>
        <translation>Hele afbeelding</translation>
    </message>
    <message>
        <source>Show them all whole</source>
        <translation>Toon hele afbeeldingen</translation>
    </message>
    <message>
        <source>Someone who cannot see the card plays from these words.</source>
        <translation>Wie de kaart niet kan zien, speelt met deze woorden.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Bezig met stoppen…</translation>
    </message>
    <message>
        <source>The card as it will look</source>
        <translation>Zo wordt de kaart</translation>
    </message>
    <message>
        <source>The deck is exported</source>
        <translation>De set is geëxporteerd</translation>
    </message>
    <message>
        <source>The deck was not changed</source>
        <translation>De set is niet gewijzigd</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>De set is niet verwijderd</translation>
    </message>
    <message>
        <source>The deck was not exported</source>
        <translation>De set is niet geëxporteerd</translation>
    </message>
    <message>
        <source>The frame. The arrow keys move it, and + and - zoom.</source>
        <translation>Het kader. Verplaats het met de pijltjes, en zoom met + en -.</translation>
    </message>
    <message>
        <source>The game goes on with a placeholder.</source>
        <translation>Het potje gaat verder met een vervangende afbeelding.</translation>
    </message>
    <message>
        <source>These cards are model-drawn, and their texts model-written. Pick one to see it large.</source>
        <translation>Deze kaarten zijn getekend en beschreven door een AI-model. Kies er een om die groot te zien.</translation>
    </message>
    <message>
        <source>This is the computer’s guess. Correct it, or keep it.</source>
        <translation>Dit vermoedt de computer. Verbeter het, of laat het staan.</translation>
    </message>
    <message>
        <source>To restore a picture, add it to its deck again.</source>
        <translation>Je herstelt een afbeelding door die opnieuw aan de set toe te voegen.</translation>
    </message>
    <message>
        <source>What is in the picture?</source>
        <translation>Wat is er te zien?</translation>
    </message>
    <message>
        <source>Your original files stay where they are, and saved games keep their pictures.</source>
        <translation>Je oorspronkelijke bestanden blijven staan, en opgeslagen spellen houden hun afbeeldingen.</translation>
    </message>
    <message>
        <source>Zoom {zoom}%, {x}% from the left, {y}% from the top</source>
        <translation>Zoom {zoom}%, {x}% van links, {y}% van boven</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice cup</source>
        <translation>Dobbelbeker</translation>
    </message>
</context>
<context>
    <name>Displays</name>
    <message>
        <source>A second screen!</source>
        <translation>Een tweede scherm!</translation>
    </message>
    <message>
        <source>It can show the table to everyone, while hands and votes stay on this screen.</source>
        <translation>Daarop kan iedereen de tafel zien, terwijl handkaarten en stemmen op dit scherm blijven.</translation>
    </message>
    <message>
        <source>No, thank you</source>
        <translation>Nee, bedankt</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Gebruiken</translation>
    </message>
</context>
<context>
    <name>Dixit</name>
    <message numerus="yes">
        <source>%n player(s) found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>%n speler had het goed, maar niet iedereen: een goede hint!</numerusform>
            <numerusform>%n spelers hadden het goed, maar niet iedereen: een goede hint!</numerusform>
        </translation>
    </message>
    <message>
        <source>A rabbit has reached the end of the track.</source>
        <translation>Een konijn heeft het einde van het scorespoor bereikt.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassieke regels</translation>
    </message>
    <message>
        <source>Deciding turn</source>
        <translation>Beslissende beurt</translation>
    </message>
    <message numerus="yes">
        <source>Everyone draws back up to %n card(s).</source>
        <translation>
            <numerusform>Vul je hand aan tot %n kaart.</numerusform>
            <numerusform>Vul je hand aan tot %n kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has told their stories.</source>
        <translation>Iedereen is klaar met vertellen.</translation>
    </message>
    <message>
        <source>First edition</source>
        <translation>Eerste editie</translation>
    </message>
    <message numerus="yes">
        <source>Hold %n card(s) each</source>
        <translation>
            <numerusform>Ieder %n kaart in de hand</numerusform>
            <numerusform>Ieder %n kaarten in de hand</numerusform>
        </translation>
    </message>
    <message>
        <source>In teams</source>
        <translation>In teams</translation>
    </message>
    <message>
        <source>Pictures and clues
3 to 12 players</source>
        <translation>Plaatjes en hints
3 tot 12 spelers</translation>
    </message>
    <message numerus="yes">
        <source>Pile: %n card(s)</source>
        <translation>
            <numerusform>Trekstapel: %n kaart</numerusform>
            <numerusform>Trekstapel: %n kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the discards into the pile.</source>
        <translation>Schud de afgelegde kaarten door de trekstapel.</translation>
    </message>
    <message>
        <source>The bigger your crowd, the more points. But card {number} was a trap!</source>
        <translation>Hoe groter je groep, hoe meer punten. Maar kaart {number} was een val!</translation>
    </message>
    <message>
        <source>The deciding turn broke the tie.</source>
        <translation>De beslissende beurt gaf de doorslag.</translation>
    </message>
    <message>
        <source>The pile has run out.</source>
        <translation>De trekstapel is op.</translation>
    </message>
    <message>
        <source>The table agreed to share the win.</source>
        <translation>Jullie hebben besloten de winst te delen.</translation>
    </message>
    <message>
        <source>The table chose to stop here.</source>
        <translation>Jullie hebben besloten hier te stoppen.</translation>
    </message>
    <message>
        <source>Then pass your hand to the next seat.</source>
        <translation>Geef je kaarten daarna door aan de volgende speler.</translation>
    </message>
    <message>
        <source>Too easy: everyone found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Te makkelijk: iedereen had het goed! Elk 2 punten, behalve de verteller.</translation>
    </message>
    <message>
        <source>Too hard: nobody found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Te moeilijk: niemand had het goed! Elk 2 punten, behalve de verteller.</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Beurt {number}</translation>
    </message>
    <message>
        <source>Turn {number} of {last}</source>
        <translation>Beurt {number} van {last}</translation>
    </message>
    <message>
        <source>alone on a card</source>
        <translation>als enige op die kaart</translation>
    </message>
    <message>
        <source>clue too easy</source>
        <translation>hint te makkelijk</translation>
    </message>
    <message>
        <source>clue too hard</source>
        <translation>hint te moeilijk</translation>
    </message>
    <message>
        <source>fell into the trap</source>
        <translation>in de val gelopen</translation>
    </message>
    <message>
        <source>found it</source>
        <translation>goed geraden</translation>
    </message>
    <message>
        <source>good clue</source>
        <translation>goede hint</translation>
    </message>
    <message>
        <source>single vote</source>
        <translation>met één stem</translation>
    </message>
    <message>
        <source>vote voided</source>
        <translation>stem ongeldig</translation>
    </message>
    <message numerus="yes">
        <source>vote(s) on this card</source>
        <translation>
            <numerusform>stem gekregen</numerusform>
            <numerusform>stemmen gekregen</numerusform>
        </translation>
    </message>
    <message>
        <source>voted with a crowd</source>
        <translation>zelfde stem als anderen</translation>
    </message>
    <message>
        <source>votes (the maximum)</source>
        <translation>stemmen (het maximum)</translation>
    </message>
    <message numerus="yes">
        <source>{names} found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>{names} had het goed, de anderen niet: een goede hint!</numerusform>
            <numerusform>{names} hadden het goed, maar niet iedereen: een goede hint!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away, so there is no clue</source>
        <translation>{name} is even weg, dus er is geen hint</translation>
    </message>
    <message>
        <source>{name} said the clue aloud</source>
        <translation>{name} heeft de hint hardop gezegd</translation>
    </message>
    <message>
        <source>{name} tells</source>
        <translation>{name} vertelt</translation>
    </message>
</context>
<context>
    <name>DixitBoard</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n stem</numerusform>
            <numerusform>%n stemmen</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap here</source>
        <translation>Geen val</translation>
    </message>
    <message>
        <source>On your table</source>
        <translation>Op jullie tafel</translation>
    </message>
    <message>
        <source>Played by {name}</source>
        <translation>Kaart van {name}</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Veilig</translation>
    </message>
    <message>
        <source>Told by {name}</source>
        <translation>Verteld door {name}</translation>
    </message>
    <message>
        <source>Trap!</source>
        <translation>Val!</translation>
    </message>
    <message>
        <source>fooled!</source>
        <translation>gefopt!</translation>
    </message>
    <message numerus="yes">
        <source>found it!</source>
        <translation>
            <numerusform>goed geraden!</numerusform>
            <numerusform>goed geraden!</numerusform>
        </translation>
    </message>
    <message>
        <source>no points this time</source>
        <translation>deze keer geen punten</translation>
    </message>
    <message>
        <source>no votes</source>
        <translation>geen stemmen</translation>
    </message>
    <message>
        <source>same vote</source>
        <translation>zelfde stem</translation>
    </message>
    <message>
        <source>storyteller’s card</source>
        <translation>kaart van de verteller</translation>
    </message>
    <message>
        <source>{card}, chosen by {names}</source>
        <translation>{card}, gekozen door {names}</translation>
    </message>
    <message>
        <source>{name}: vote voided</source>
        <translation>{name}: stem ongeldig</translation>
    </message>
</context>
<context>
    <name>DixitComputers</name>
    <message>
        <source>A computer stands in</source>
        <translation>De computer valt in</translation>
    </message>
    <message>
        <source>An idea</source>
        <translation>Een idee</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>Een andere kaart</translation>
    </message>
    <message>
        <source>Card {number} made me dream of {thought}…</source>
        <translation>Kaart {number} liet me dromen van {thought}…</translation>
    </message>
    <message>
        <source>Card {number}, no doubt about it!</source>
        <translation>Kaart {number}, zeker weten!</translation>
    </message>
    <message>
        <source>Card {number}, of course, for {thought}!</source>
        <translation>Kaart {number} natuurlijk, vanwege {thought}!</translation>
    </message>
    <message>
        <source>Choose a card, then type your clue: computers cannot hear.</source>
        <translation>Kies een kaart en typ je hint: computers kunnen niet horen.</translation>
    </message>
    <message numerus="yes">
        <source>Computers would only be guessing at the %n card(s) without a description.</source>
        <translation>
            <numerusform>Computers zouden alleen maar gokken bij %n kaart zonder beschrijving.</numerusform>
            <numerusform>Computers zouden alleen maar gokken bij de %n kaarten zonder beschrijving.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daydreams.</source>
        <translation>Droomt graag weg.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Everyone else, cover your ears!</source>
        <translation>De rest houdt even de oren dicht!</translation>
    </message>
    <message>
        <source>Everyone may look. Computers cannot hear: who will type the clue?</source>
        <translation>Iedereen mag kijken. Computers kunnen niet horen: wie typt de hint?</translation>
    </message>
    <message>
        <source>Hear the idea</source>
        <translation>Het idee beluisteren</translation>
    </message>
    <message>
        <source>I checked, and card {number} is just that.</source>
        <translation>Ik heb goed gekeken: kaart {number} past precies.</translation>
    </message>
    <message>
        <source>In card {number}, I noticed {thought}.</source>
        <translation>Bij kaart {number} viel me {thought} op.</translation>
    </message>
    <message>
        <source>In my card, I saw {subjects}.</source>
        <translation>Op mijn kaart zag ik {subjects}.</translation>
    </message>
    <message>
        <source>Let a computer keep the seat</source>
        <translation>Laat een computer invallen</translation>
    </message>
    <message>
        <source>Let them guess</source>
        <translation>Niet typen</translation>
    </message>
    <message>
        <source>Likes long clues.</source>
        <translation>Houdt van lange hints.</translation>
    </message>
    <message>
        <source>Likes short clues.</source>
        <translation>Houdt van korte hints.</translation>
    </message>
    <message>
        <source>Likes to make the cards talk.</source>
        <translation>Laat de kaarten graag praten.</translation>
    </message>
    <message>
        <source>My card made me think of {thought}.</source>
        <translation>Mijn kaart deed me denken aan {thought}.</translation>
    </message>
    <message>
        <source>Oh, I saw just that in card {number}…</source>
        <translation>O, precies wat ik in kaart {number} zag…</translation>
    </message>
    <message>
        <source>Plays it safe.</source>
        <translation>Speelt op zeker.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Overnemen</translation>
    </message>
    <message>
        <source>Takes risks.</source>
        <translation>Neemt risico’s.</translation>
    </message>
    <message>
        <source>The computers do not know {words}.</source>
        <translation>De computers kennen {words} niet.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Denkt na…</translation>
    </message>
    <message>
        <source>Type your clue</source>
        <translation>Typ je hint</translation>
    </message>
    <message>
        <source>Types a clue for you. Press again for another.</source>
        <translation>Typt een hint voor je. Druk nog eens voor een andere.</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}: {words}</translation>
    </message>
</context>
<context>
    <name>DixitHands</name>
    <message>
        <source>A mistake? Pick that player’s rabbit.</source>
        <translation>Foutje? Kies het konijn van die speler.</translation>
    </message>
    <message>
        <source>After 3, 2, 1, show its number on your fingers.</source>
        <translation>Toon na 3, 2, 1 het nummer met je vingers.</translation>
    </message>
    <message numerus="yes">
        <source>Card(s) {numbers}</source>
        <translation>
            <numerusform>Kaart {numbers}</numerusform>
            <numerusform>Kaarten {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Does {name} vote for a second card?</source>
        <translation>Stemt {name} ook op een tweede kaart?</translation>
    </message>
    <message>
        <source>First, {name} votes and traps a card in secret.</source>
        <translation>Eerst mag {name} in het geheim stemmen en een val zetten.</translation>
    </message>
    <message>
        <source>First, {name} votes in secret.</source>
        <translation>Eerst stemt {name} in het geheim.</translation>
    </message>
    <message>
        <source>For two cards, hold up a note.</source>
        <translation>Kies je twee kaarten? Schrijf de nummers op een briefje.</translation>
    </message>
    <message>
        <source>Hands up! Press the card that {name} shows.</source>
        <translation>Vingers omhoog! Druk op de kaart met het nummer dat {name} toont.</translation>
    </message>
    <message>
        <source>Keep your choice to yourself until then.</source>
        <translation>Houd je keuze tot dan geheim.</translation>
    </message>
    <message>
        <source>Not card {number}</source>
        <translation>Niet kaart {number}</translation>
    </message>
    <message>
        <source>One thumb down is 11, and two are 12.</source>
        <translation>Eén duim omlaag is 11, twee duimen is 12.</translation>
    </message>
    <message>
        <source>Only card {number}</source>
        <translation>Alleen kaart {number}</translation>
    </message>
    <message>
        <source>Partners, whisper which card is yours.</source>
        <translation>Fluister tegen je partner welke kaart van jullie is.</translation>
    </message>
    <message>
        <source>Ready to vote</source>
        <translation>Ik ga stemmen</translation>
    </message>
    <message>
        <source>Ready? 3, 2, 1…</source>
        <translation>Klaar? 3, 2, 1…</translation>
    </message>
    <message>
        <source>Set the trap in secret</source>
        <translation>Zet de val in het geheim</translation>
    </message>
    <message>
        <source>Vote in secret</source>
        <translation>In het geheim stemmen</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>Welke kaart?</translation>
    </message>
    <message>
        <source>{name}, press the card that you vote for.</source>
        <translation>{name}, druk op de kaart waarop je stemt.</translation>
    </message>
    <message>
        <source>{name}, that is your own card. Choose another.</source>
        <translation>{name}, dat is je eigen kaart. Kies een andere.</translation>
    </message>
    <message>
        <source>{name}, that is your team’s card. Choose another.</source>
        <translation>{name}, dat is de kaart van je team. Kies een andere.</translation>
    </message>
</context>
<context>
    <name>DixitPads</name>
    <message>
        <source>Card {number}: press {button}.</source>
        <translation>Kaart {number}: druk op {button}.</translation>
    </message>
    <message>
        <source>Has voted</source>
        <translation>Heeft gestemd</translation>
    </message>
    <message>
        <source>Hide your pad, and press the button by the card you want.</source>
        <translation>Verberg je controller en druk op de knop bij de kaart.</translation>
    </message>
    <message>
        <source>I have no pad</source>
        <translation>Ik heb geen controller</translation>
    </message>
    <message>
        <source>It’s mine!</source>
        <translation>Deze is van mij!</translation>
    </message>
    <message>
        <source>Last chance to change your vote!</source>
        <translation>Laatste kans om je stem te veranderen!</translation>
    </message>
    <message>
        <source>Now the trap</source>
        <translation>Nu de val</translation>
    </message>
    <message>
        <source>Press two cards for two votes. Press one again to keep only that one.</source>
        <translation>Twee kaarten, twee stemmen. Kies er een opnieuw om alleen die te houden.</translation>
    </message>
    <message>
        <source>Swap pads</source>
        <translation>Controllers ruilen</translation>
    </message>
    <message>
        <source>Vote with the pads</source>
        <translation>Stem met de controllers</translation>
    </message>
    <message>
        <source>Without pads</source>
        <translation>Zonder controllers</translation>
    </message>
    <message>
        <source>Your own card gives a long rumble. Press again to change your vote.</source>
        <translation>Trilt hij lang? Dat is je eigen kaart. Druk opnieuw om anders te stemmen.</translation>
    </message>
    <message>
        <source>{name}, take a pad and press its button {button}.</source>
        <translation>{name}, pak een controller en druk op knop {button}.</translation>
    </message>
    <message>
        <source>{name}, your second press sets the trap.</source>
        <translation>{name}, druk daarna op de kaart voor je val.</translation>
    </message>
</context>
<context>
    <name>DixitPrivate</name>
    <message>
        <source>A good clue is found by some players, but not by all of them.</source>
        <translation>Een goede hint wordt door sommigen geraden, maar niet door iedereen.</translation>
    </message>
    <message>
        <source>Choose a card, then say your clue aloud or type it.</source>
        <translation>Kies een kaart en zeg je hint hardop, of typ hem.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Vergroten</translation>
    </message>
    <message>
        <source>Fool the others: each vote for your card earns you a point.</source>
        <translation>Fop de anderen: elke stem op jouw kaart levert je een punt op.</translation>
    </message>
    <message>
        <source>Give any clue you like, before you have seen your cards!</source>
        <translation>Geef een hint naar keuze, voordat je je kaarten hebt gezien!</translation>
    </message>
    <message numerus="yes">
        <source>Give the card(s)</source>
        <translation>
            <numerusform>Geef deze kaart</numerusform>
            <numerusform>Geef deze kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>Geef deze hint</translation>
    </message>
    <message>
        <source>I said it aloud</source>
        <translation>Ik heb hem hardop gezegd</translation>
    </message>
    <message>
        <source>Look for the storyteller’s card. You cannot vote for your own.</source>
        <translation>Zoek de kaart van de verteller. Op je eigen kaart mag je niet stemmen.</translation>
    </message>
    <message>
        <source>Set the trap</source>
        <translation>Zet de val</translation>
    </message>
    <message>
        <source>Trap the card that you think the others will choose.</source>
        <translation>Zet je val op de kaart die de anderen volgens jou kiezen.</translation>
    </message>
    <message>
        <source>Type your clue (optional)</source>
        <translation>Typ je hint (hoeft niet)</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Stemmen</translation>
    </message>
    <message numerus="yes">
        <source>Vote for card(s) {numbers}</source>
        <translation>
            <numerusform>Stem op kaart {numbers}</numerusform>
            <numerusform>Stem op de kaarten {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Vote for one or two cards</source>
        <translation>Stem op één of twee kaarten</translation>
    </message>
    <message>
        <source>Whose card it is does not matter: only the votes will count.</source>
        <translation>Van wie een kaart is, maakt niet uit: alleen de stemmen tellen.</translation>
    </message>
    <message>
        <source>You may choose two cards. Finding it with a single vote earns a point more.</source>
        <translation>Je mag twee kaarten kiezen. Raad je het met één stem, dan krijg je een punt extra.</translation>
    </message>
    <message>
        <source>You may vote for your own card. But mind the storyteller’s trap!</source>
        <translation>Je mag op je eigen kaart stemmen. Maar pas op voor de val van de verteller!</translation>
    </message>
    <message>
        <source>Your team’s</source>
        <translation>Van je team</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Jouw kaart</translation>
    </message>
    <message numerus="yes">
        <source>{name}, choose the %n card(s) closest to the clue.</source>
        <translation>
            <numerusform>{name}, kies de kaart die het best bij de hint past.</numerusform>
            <numerusform>{name}, kies de %n kaarten die het best bij de hint passen.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, now trap a card. Whoever votes for it scores nothing.</source>
        <translation>{name}, zet nu een val op een kaart. Wie daarop stemt, krijgt niets.</translation>
    </message>
    <message>
        <source>{name}, which card did {storyteller} play?</source>
        <translation>{name}, welke kaart is van {storyteller}?</translation>
    </message>
    <message>
        <source>{name}, which card will the most players choose?</source>
        <translation>{name}, welke kaart gaan de meesten kiezen?</translation>
    </message>
    <message>
        <source>{name}, your turn to tell</source>
        <translation>{name}, jij mag vertellen</translation>
    </message>
</context>
<context>
    <name>DixitReal</name>
    <message>
        <source>Change the owners</source>
        <translation>Eigenaars wijzigen</translation>
    </message>
    <message>
        <source>Change the votes</source>
        <translation>Stemmen wijzigen</translation>
    </message>
    <message>
        <source>Correct the vote</source>
        <translation>Stem corrigeren</translation>
    </message>
    <message>
        <source>Correct this turn</source>
        <translation>Deze beurt corrigeren</translation>
    </message>
    <message>
        <source>Correcting turn {number}</source>
        <translation>Beurt {number} corrigeren</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Tel de punten</translation>
    </message>
    <message>
        <source>Don’t count it</source>
        <translation>Niet meetellen</translation>
    </message>
    <message>
        <source>Give your cards, shuffle them and lay them in a row. Then pick your rabbit to vote.</source>
        <translation>Verzamel de kaarten, schud ze en leg ze op een rij. Kies dan je konijn om te stemmen.</translation>
    </message>
    <message>
        <source>Is this how everyone voted?</source>
        <translation>Heeft iedereen zo gestemd?</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <translation>Die is van mij</translation>
    </message>
    <message>
        <source>Note the clue (optional)</source>
        <translation>Noteer de hint (hoeft niet)</translation>
    </message>
    <message>
        <source>Our votes lie on the table</source>
        <translation>Onze stemmen liggen op tafel</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Stap terug</translation>
    </message>
    <message>
        <source>Vote in secret here</source>
        <translation>Hier in het geheim stemmen</translation>
    </message>
    <message>
        <source>Which card did the storyteller trap?</source>
        <translation>Op welke kaart zette de verteller de val?</translation>
    </message>
    <message>
        <source>Whose is card {number}?</source>
        <translation>Van wie is kaart {number}?</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>Van wie?</translation>
    </message>
    <message>
        <source>voted for…</source>
        <translation>stemde op…</translation>
    </message>
    <message>
        <source>{name} voted twice</source>
        <translation>{name} stemde twee keer</translation>
    </message>
    <message>
        <source>{name}, which card did you vote for?</source>
        <translation>{name}, op welke kaart heb je gestemd?</translation>
    </message>
    <message>
        <source>{name}, whose card did you vote for?</source>
        <translation>{name}, van wie is de kaart waarop je hebt gestemd?</translation>
    </message>
    <message>
        <source>{name}: that is a vote for your own card, which is not allowed.</source>
        <translation>{name}, je mag niet op je eigen kaart stemmen.</translation>
    </message>
    <message>
        <source>{name}’s card</source>
        <translation>Kaart van {name}</translation>
    </message>
</context>
<context>
    <name>DixitRefusal</name>
    <message>
        <source>A clue has at most {longest} characters.</source>
        <translation>Een hint heeft hoogstens {longest} tekens.</translation>
    </message>
    <message>
        <source>Every player must be in exactly one team of two.</source>
        <translation>Elke speler moet in precies één team van twee zitten.</translation>
    </message>
    <message>
        <source>Only the storyteller gives the clue.</source>
        <translation>Alleen de verteller geeft de hint.</translation>
    </message>
    <message>
        <source>Only the storyteller of a Party game traps a card.</source>
        <translation>Alleen de verteller in een potje Party zet een val.</translation>
    </message>
    <message>
        <source>Players join one at a time.</source>
        <translation>Spelers komen er een voor een bij.</translation>
    </message>
    <message>
        <source>Teams come and go in pairs.</source>
        <translation>Meedoen of stoppen kan alleen per team van twee.</translation>
    </message>
    <message>
        <source>Teams need an even number of players, not {players}.</source>
        <translation>Voor teams is een even aantal spelers nodig, niet {players}.</translation>
    </message>
    <message>
        <source>That player has already chosen.</source>
        <translation>Die speler heeft al gekozen.</translation>
    </message>
    <message>
        <source>The cards are numbered from 1 to {highest}.</source>
        <translation>De kaarten zijn genummerd van 1 tot en met {highest}.</translation>
    </message>
    <message>
        <source>The others are showing their votes, so yours stands.</source>
        <translation>De anderen laten hun stem zien, dus die van jou blijft staan.</translation>
    </message>
    <message>
        <source>The same card is in the deck twice.</source>
        <translation>Dezelfde kaart zit twee keer in de set.</translation>
    </message>
    <message>
        <source>The storyteller does not vote.</source>
        <translation>De verteller stemt niet.</translation>
    </message>
    <message>
        <source>The storyteller must trap one card.</source>
        <translation>De verteller moet op één kaart een val zetten.</translation>
    </message>
    <message>
        <source>These rules have no teams.</source>
        <translation>Bij deze regels zijn er geen teams.</translation>
    </message>
    <message>
        <source>This game cannot be corrected any more.</source>
        <translation>Dit potje kan niet meer worden gecorrigeerd.</translation>
    </message>
    <message>
        <source>Turn {number} has not been played.</source>
        <translation>Beurt {number} is niet gespeeld.</translation>
    </message>
    <message>
        <source>{players} players need {needed} cards, and the deck has only {cards}.</source>
        <translation>Voor {players} spelers zijn {needed} kaarten nodig, en de set heeft er maar {cards}.</translation>
    </message>
    <message>
        <source>{player} has no vote: a team votes through the partner who gave no card, and the storyteller’s team not at all.</source>
        <translation>{player} stemt niet: in een team stemt wie geen kaart gaf, en het team van de verteller stemt helemaal niet.</translation>
    </message>
    <message>
        <source>{player} has not voted.</source>
        <translation>{player} heeft niet gestemd.</translation>
    </message>
    <message numerus="yes">
        <source>{player} must play exactly %n card(s).</source>
        <translation>
            <numerusform>{player} moet precies %n kaart spelen.</numerusform>
            <numerusform>{player} moet precies %n kaarten spelen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} must vote for one card, or at most %n different ones.</source>
        <translation>
            <numerusform>{player} moet op precies één kaart stemmen.</numerusform>
            <numerusform>{player} moet op één kaart stemmen, of op hoogstens %n verschillende.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, you cannot vote for your own card.</source>
        <translation>{player}, je mag niet op je eigen kaart stemmen.</translation>
    </message>
</context>
<context>
    <name>DixitReveal</name>
    <message>
        <source>Next turn</source>
        <translation>Volgende beurt</translation>
    </message>
    <message>
        <source>Play a deciding turn</source>
        <translation>Speel een beslissende beurt</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Doorspelen</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>De winst delen</translation>
    </message>
    <message>
        <source>Stop after turn {number}</source>
        <translation>Stoppen na beurt {number}</translation>
    </message>
    <message>
        <source>That correction moves the end of the game.</source>
        <translation>Door die correctie verschuift het einde.</translation>
    </message>
    <message>
        <source>The votes are in…</source>
        <translation>Hier komen de stemmen…</translation>
    </message>
    <message>
        <source>{names} are tied!</source>
        <translation>{names} staan gelijk!</translation>
    </message>
</context>
<context>
    <name>DixitRoom</name>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n gedekte kaart</numerusform>
            <numerusform>%n gedekte kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Even weg</translation>
    </message>
    <message>
        <source>Cast my vote</source>
        <translation>Mijn stem uitbrengen</translation>
    </message>
    <message>
        <source>Does not vote</source>
        <translation>Stemt niet</translation>
    </message>
    <message>
        <source>Done · change?</source>
        <translation>Klaar · Wijzigen</translation>
    </message>
    <message>
        <source>Every card is in. Everyone may look.</source>
        <translation>Alle kaarten zijn binnen. Iedereen mag kijken.</translation>
    </message>
    <message>
        <source>Everyone has voted. Gather round!</source>
        <translation>Iedereen heeft gestemd. Kom maar kijken!</translation>
    </message>
    <message>
        <source>In a hurry? Type your votes, without the curtain</source>
        <translation>Haast? Typ je stem, zonder gordijn</translation>
    </message>
    <message>
        <source>Nothing you type shows</source>
        <translation>Niemand ziet wat je typt</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>Een voor een</translation>
    </message>
    <message>
        <source>One partner gives a card, and the other will vote. Pick your rabbit.</source>
        <translation>Per team geeft de een een kaart en stemt straks de ander. Kies je konijn.</translation>
    </message>
    <message>
        <source>Pick your rabbit to give a card, or to take one back.</source>
        <translation>Kies je konijn om een kaart te geven of terug te nemen.</translation>
    </message>
    <message>
        <source>Pick your rabbit to vote, or to take your vote back.</source>
        <translation>Kies je konijn om te stemmen of je stem terug te nemen.</translation>
    </message>
    <message>
        <source>Reveal the votes</source>
        <translation>Onthul de stemmen</translation>
    </message>
    <message>
        <source>Shows and reads out every card for the same time.</source>
        <translation>Elke kaart wordt voorgelezen en even lang getoond.</translation>
    </message>
    <message>
        <source>The others wait for the clue.</source>
        <translation>De anderen wachten op de hint.</translation>
    </message>
    <message>
        <source>Turn the cards over</source>
        <translation>Draai de kaarten om</translation>
    </message>
    <message>
        <source>Two votes? Type 3+5</source>
        <translation>Twee stemmen? Typ 3+5</translation>
    </message>
    <message>
        <source>Vote in turn</source>
        <translation>Om de beurt stemmen</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>Wacht!</translation>
    </message>
    <message>
        <source>Waits for the clue</source>
        <translation>Wacht op de hint</translation>
    </message>
    <message>
        <source>Which card is the storyteller’s?</source>
        <translation>Welke kaart is van de verteller?</translation>
    </message>
    <message>
        <source>Which card will most players choose?</source>
        <translation>Welke kaart gaan de meesten kiezen?</translation>
    </message>
    <message>
        <source>Who votes?</source>
        <translation>Wie stemt?</translation>
    </message>
    <message>
        <source>Will vote</source>
        <translation>Stemt straks</translation>
    </message>
    <message>
        <source>Your move!</source>
        <translation>Jij mag!</translation>
    </message>
    <message>
        <source>{name} is the storyteller</source>
        <translation>{name} is de verteller</translation>
    </message>
    <message>
        <source>{name}, hide the keys, type the card’s number, then press Enter.</source>
        <translation>{name}, scherm de toetsen af, typ het kaartnummer en druk op Enter.</translation>
    </message>
</context>
<context>
    <name>DixitRules</name>
    <message>
        <source>1. Voting for your own card. Here it is marked, and cannot be chosen.</source>
        <translation>1. Op je eigen kaart stemmen. Hier is die gemarkeerd en kun je hem niet kiezen.</translation>
    </message>
    <message>
        <source>2. A clue so plain that everyone finds it. The storyteller then scores nothing.</source>
        <translation>2. Een hint die zo duidelijk is dat iedereen het raadt. De verteller krijgt dan niets.</translation>
    </message>
    <message>
        <source>3. Forgetting the bonus points for votes on your card. Here they are counted for you.</source>
        <translation>3. De bonuspunten voor stemmen op je kaart vergeten. Hier worden ze voor je geteld.</translation>
    </message>
    <message>
        <source>4. Forgetting to refill your hand. Here that happens by itself.</source>
        <translation>4. Vergeten je hand aan te vullen. Hier gaat dat vanzelf.</translation>
    </message>
    <message>
        <source>A classic game ends when a rabbit reaches 30, or when the pile runs out and is not reshuffled. A short game ends when everyone has told twice.</source>
        <translation>Een klassiek potje eindigt als een konijn de 30 haalt, of als de trekstapel op is en niet opnieuw wordt geschud. Een kort potje eindigt als iedereen twee keer heeft verteld.</translation>
    </message>
    <message>
        <source>A kitten sees a lion</source>
        <translation>Een poesje ziet een leeuw</translation>
    </message>
    <message>
        <source>Coming, going, and real cards</source>
        <translation>Komen, gaan en echte kaarten</translation>
    </message>
    <message>
        <source>Do you own the boxed game? Any expansion mixes with any other, and a large group does best with the Odyssey rules.</source>
        <translation>Heb je het spel in de kast? Alle uitbreidingen zijn te combineren, en een grote groep speelt het best met de regels van Odyssey.</translation>
    </message>
    <message>
        <source>Each of the others secretly gives the card from their hand that fits the clue best.</source>
        <translation>Alle anderen geven in het geheim de kaart uit hun hand die het best bij de hint past.</translation>
    </message>
    <message>
        <source>Everyone but the storyteller votes, and never for their own card.</source>
        <translation>Iedereen behalve de verteller stemt, maar nooit op de eigen kaart.</translation>
    </message>
    <message>
        <source>Everyone found it, or nobody did? Nothing for the storyteller, and 2 points for each of the others.</source>
        <translation>Had iedereen het goed, of niemand? Dan krijgt de verteller niets en ieder ander 2 punten.</translation>
    </message>
    <message>
        <source>Everyone holds six cards that nobody else may see.</source>
        <translation>Iedereen heeft zes kaarten die niemand anders mag zien.</translation>
    </message>
    <message>
        <source>Far from home</source>
        <translation>Ver van huis</translation>
    </message>
    <message>
        <source>For 6 to 12, with five cards each. The storyteller gives the clue before looking. Then everyone gives a card and votes, their own allowed, and the storyteller secretly traps one card.</source>
        <translation>Voor 6 tot 12 spelers, met elk vijf kaarten. De verteller geeft de hint zonder te kijken. Dan geeft iedereen een kaart en stemt (de eigen kaart mag ook), en de verteller zet stiekem een val op één kaart.</translation>
    </message>
    <message>
        <source>Four usual mistakes</source>
        <translation>Vier veelgemaakte fouten</translation>
    </message>
    <message>
        <source>From 7 players you may vote for two cards. Find the storyteller’s with a single vote, and you get 1 point more.</source>
        <translation>Vanaf 7 spelers mag je op twee kaarten stemmen. Raad je die van de verteller met één stem, dan krijg je 1 punt extra.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Goed om te weten</translation>
    </message>
    <message>
        <source>Hands are refilled, and the next player tells.</source>
        <translation>Je vult je hand aan en de volgende speler vertelt.</translation>
    </message>
    <message>
        <source>Hands then move one seat on. The game ends when everyone has told once.</source>
        <translation>Daarna geef je je kaarten door. Het potje eindigt als iedereen één keer heeft verteld.</translation>
    </message>
    <message>
        <source>In every other team, one partner gives a card and the other votes. Teams score as players do, with at most 3 points for votes on their card.</source>
        <translation>In elk ander team geeft de een een kaart en stemt de ander. Teams scoren zoals spelers, met hoogstens 3 punten voor stemmen op hun kaart.</translation>
    </message>
    <message>
        <source>In the first edition, with three players, the storyteller and a sole finder get 4 points each.</source>
        <translation>In de eerste editie, met drie spelers, krijgen de verteller en de enige die het raadt elk 4 punten.</translation>
    </message>
    <message>
        <source>Keep real cards sorted and sleeved, the pieces in bags, and the box upright, dry and out of the sun.</source>
        <translation>Bewaar echte kaarten gesorteerd in hoesjes, de pionnen in zakjes en de doos rechtop, droog en uit de zon.</translation>
    </message>
    <message>
        <source>Odyssey seats up to 12. Votes on your card earn at most 3 points a turn, and played cards are reshuffled.</source>
        <translation>Odyssey is voor hoogstens 12 spelers. Stemmen op je kaart leveren per beurt hoogstens 3 punten op, en gespeelde kaarten worden opnieuw geschud.</translation>
    </message>
    <message>
        <source>Odyssey, and the first edition</source>
        <translation>Odyssey en de eerste editie</translation>
    </message>
    <message>
        <source>On top of that, each vote for your card earns you a bonus point, unless you are the storyteller.</source>
        <translation>Daarnaast levert elke stem op jouw kaart een bonuspunt op, behalve als je de verteller bent.</translation>
    </message>
    <message>
        <source>One player tells</source>
        <translation>Eén speler vertelt</translation>
    </message>
    <message>
        <source>Open Players in the menu when someone joins, leaves or walks off.</source>
        <translation>Open “Spelers” in het menu als er iemand bij komt, stopt of even weggaat.</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, hold four cards each and share a rabbit. The storyteller’s partner adds a card, and their team does not vote.</source>
        <translation>Partners zitten tegenover elkaar, hebben elk vier kaarten en delen een konijn. De partner van de verteller legt er een kaart bij, en hun team stemt niet.</translation>
    </message>
    <message>
        <source>Some found the card, but not all? 3 points for the storyteller and for each finder.</source>
        <translation>Hadden sommigen het goed, maar niet iedereen? Dan krijgen zij en de verteller elk 3 punten.</translation>
    </message>
    <message>
        <source>Sundays at Grandma’s</source>
        <translation>Zondag bij oma</translation>
    </message>
    <message>
        <source>The best clue is one that only some will catch: a memory you share, or a tiny detail of the picture.</source>
        <translation>De beste hint snapt niet iedereen: een herinnering die jullie delen, of een piepklein detail van de tekening.</translation>
    </message>
    <message>
        <source>The cards are shuffled and laid out with numbers. Which one is the storyteller’s?</source>
        <translation>De kaarten worden geschud en met een nummer neergelegd. Welke is van de verteller?</translation>
    </message>
    <message>
        <source>The furthest rabbit wins. Tied leaders share the win or, if you chose so, play a deciding turn.</source>
        <translation>Het voorste konijn wint. Bij gelijkspel deel je de winst of speel je, als je dat hebt gekozen, een beslissende beurt.</translation>
    </message>
    <message>
        <source>The others bluff</source>
        <translation>De anderen bluffen</translation>
    </message>
    <message>
        <source>The rabbits hop</source>
        <translation>De konijnen huppelen</translation>
    </message>
    <message>
        <source>The storyteller secretly picks one and gives a clue about it: a word, a saying, a tune, even a noise.</source>
        <translation>De verteller kiest er stiekem één en geeft er een hint bij: een woord, een gezegde, een deuntje of zelfs een geluid.</translation>
    </message>
    <message>
        <source>Vote in secret</source>
        <translation>Stem in het geheim</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Wie wint?</translation>
    </message>
    <message>
        <source>With real cards, the app is your track, your rabbits and your voting dials. To mend a mistake, choose Look back, then Correct this turn.</source>
        <translation>Bij echte kaarten vervangt de app het scorespoor, de konijnen en de stemschijven. Een foutje herstel je via “Terugkijken” en dan “Deze beurt corrigeren”.</translation>
    </message>
    <message>
        <source>With three players, you hold seven cards and give two.</source>
        <translation>Met drie spelers heb je zeven kaarten en geef je er twee.</translation>
    </message>
    <message>
        <source>You score a point for each vote on the card you chose, 5 at most. Alone, or in the trap, you score nothing.</source>
        <translation>Je krijgt een punt voor elke stem op de kaart die je koos, hoogstens 5. Sta je alleen, of loop je in de val? Dan krijg je niets.</translation>
    </message>
    <message>
        <source>a newcomer starts level with the last rabbit, and whoever leaves cannot win.</source>
        <translation>wie erbij komt, begint naast het achterste konijn, en wie stopt, kan niet meer winnen.</translation>
    </message>
    <message>
        <source>everyone plays a deciding turn, but no rabbit moves. The leaders who score most in it stay in, until one is left or you agree to share.</source>
        <translation>iedereen speelt de beslissende beurt mee, maar de konijnen blijven staan. De koplopers die het meest scoren gaan door, tot er één over is of jullie de winst delen.</translation>
    </message>
    <message>
        <source>the point for a single vote also counts when everyone found the card.</source>
        <translation>het punt voor één stem telt ook als iedereen het goed had.</translation>
    </message>
    <message>
        <source>you may not vote for your team’s card. Votes on the card of the storyteller’s partner always earn that team points.</source>
        <translation>je mag niet op de kaart van je eigen team stemmen. Stemmen op de kaart van de partner van de verteller leveren dat team altijd punten op.</translation>
    </message>
</context>
<context>
    <name>DixitSeats</name>
    <message>
        <source>A computer joins</source>
        <translation>Er komt een computer bij</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Een nieuwe naam</translation>
    </message>
    <message>
        <source>A newcomer starts level with the last rabbit.</source>
        <translation>Wie erbij komt, begint naast het achterste konijn.</translation>
    </message>
    <message>
        <source>A team joins</source>
        <translation>Er komt een team bij</translation>
    </message>
    <message>
        <source>Abandon this turn</source>
        <translation>Deze beurt afbreken</translation>
    </message>
    <message>
        <source>After whom does {name} sit?</source>
        <translation>Na wie komt {name} te zitten?</translation>
    </message>
    <message>
        <source>And their partner?</source>
        <translation>En de partner?</translation>
    </message>
    <message>
        <source>Finish their turn at random</source>
        <translation>De beurt lukraak afmaken</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Is terug</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>Stopt</translation>
    </message>
    <message>
        <source>Newcomers can sit down once this turn is revealed.</source>
        <translation>Meedoen kan zodra deze beurt voorbij is.</translation>
    </message>
    <message>
        <source>No, stay</source>
        <translation>Nee, blijven</translation>
    </message>
    <message>
        <source>Not just yet</source>
        <translation>Nog even wachten</translation>
    </message>
    <message>
        <source>Play for them at random</source>
        <translation>De computer lukraak laten invallen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Naam wijzigen</translation>
    </message>
    <message>
        <source>Someone joins</source>
        <translation>Er komt iemand bij</translation>
    </message>
    <message>
        <source>The table cannot do without {name}</source>
        <translation>Zonder {name} gaat het niet</translation>
    </message>
    <message>
        <source>There is no room</source>
        <translation>Er is geen plaats meer</translation>
    </message>
    <message>
        <source>Who joins?</source>
        <translation>Wie komt erbij?</translation>
    </message>
    <message>
        <source>Whoever leaves cannot win, and their cards are discarded.</source>
        <translation>Wie stopt, kan niet meer winnen en legt alle kaarten af.</translation>
    </message>
    <message>
        <source>Yes, leave</source>
        <translation>Ja, stoppen</translation>
    </message>
    <message numerus="yes">
        <source>{names} leave(s) the game?</source>
        <translation>
            <numerusform>Stopt {names} met dit potje?</numerusform>
            <numerusform>Stoppen {names} met dit potje?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitSetup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n set</numerusform>
            <numerusform>%n sets</numerusform>
        </translation>
    </message>
    <message>
        <source>Add my own cards</source>
        <translation>Eigen kaarten toevoegen</translation>
    </message>
    <message>
        <source>Break a tie with a deciding turn</source>
        <translation>Beslissende beurt bij gelijkspel</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Op beurten</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Kaarten in het spel</translation>
    </message>
    <message>
        <source>Choose your own ending</source>
        <translation>Kies zelf het einde</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Clues per player</source>
        <translation>Hints per speler</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Op maat</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Loten</translation>
    </message>
    <message>
        <source>Everyone tells once</source>
        <translation>Iedereen vertelt één keer</translation>
    </message>
    <message>
        <source>Everyone tells twice</source>
        <translation>Iedereen vertelt twee keer</translation>
    </message>
    <message>
        <source>First to reach 30 points</source>
        <translation>Wie het eerst 30 punten heeft</translation>
    </message>
    <message>
        <source>Hold six cards and give one, not seven and two</source>
        <translation>Zes kaarten en er één geven, in plaats van zeven en twee</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Hoe lang?</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Lang</translation>
    </message>
    <message>
        <source>Partners sit opposite each other and share a rabbit: seats {pairs}.</source>
        <translation>Partners zitten tegenover elkaar en delen een konijn: plaats {pairs}.</translation>
    </message>
    <message>
        <source>Points to reach</source>
        <translation>Te halen punten</translation>
    </message>
    <message>
        <source>Reshuffle when the pile runs out</source>
        <translation>Opnieuw schudden als de trekstapel op is</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Kort</translation>
    </message>
    <message>
        <source>The Rules screen explains each of them.</source>
        <translation>Bij “Spelregels” worden ze allemaal uitgelegd.</translation>
    </message>
    <message>
        <source>To a score</source>
        <translation>Op punten</translation>
    </message>
    <message>
        <source>Turn on several to mix them.</source>
        <translation>Zet er meerdere aan om ze te mengen.</translation>
    </message>
    <message>
        <source>We hold real cards; just keep score</source>
        <translation>We spelen met echte kaarten</translation>
    </message>
    <message>
        <source>Which cards?</source>
        <translation>Welke kaarten?</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>Welke regels?</translation>
    </message>
    <message>
        <source>Who tells first?</source>
        <translation>Wie vertelt als eerste?</translation>
    </message>
    <message>
        <source>With {cards} cards, the pile would run out before everyone has told twice, so played cards are reshuffled.</source>
        <translation>Met {cards} kaarten is de trekstapel op voordat iedereen twee keer heeft verteld. Daarom worden gespeelde kaarten opnieuw geschud.</translation>
    </message>
    <message>
        <source>about {minutes} min</source>
        <translation>zo’n {minutes} min</translation>
    </message>
    <message>
        <source>{rules} (suggested)</source>
        <translation>{rules} (aanbevolen)</translation>
    </message>
</context>
<context>
    <name>DixitTable</name>
    <message>
        <source>Find a card that fits the clue.</source>
        <translation>Zoek een kaart die bij de hint past.</translation>
    </message>
    <message>
        <source>If you take back your clue, everyone gets their card back.</source>
        <translation>Als je je hint terugneemt, krijgen de anderen hun kaart terug.</translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>Klaar, {name}?</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Iemand anders</translation>
    </message>
    <message>
        <source>Take back my choice</source>
        <translation>Mijn keuze terugnemen</translation>
    </message>
    <message>
        <source>Time to vote, in secret.</source>
        <translation>Tijd om te stemmen, in het geheim.</translation>
    </message>
    <message>
        <source>You are the storyteller.</source>
        <translation>Jij bent de verteller.</translation>
    </message>
    <message>
        <source>You may take back your card and choose again.</source>
        <translation>Je mag je kaart terugnemen en opnieuw kiezen.</translation>
    </message>
    <message>
        <source>You may take back your vote and choose again.</source>
        <translation>Je mag je stem terugnemen en opnieuw kiezen.</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Add as a new player</source>
        <translation>Toevoegen aan de lijst</translation>
    </message>
    <message>
        <source>Check people in</source>
        <translation>Spelers aanmelden</translation>
    </message>
    <message>
        <source>Check-in</source>
        <translation>Aanmelden</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Everyone is here</source>
        <translation>Iedereen is er</translation>
    </message>
    <message>
        <source>Has arrived</source>
        <translation>Is er nu</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Aanwezig</translation>
    </message>
    <message>
        <source>If you tick nobody, everyone gets a seat.</source>
        <translation>Vink je niemand aan, dan krijgt iedereen een plaats.</translation>
    </message>
    <message>
        <source>Only those who are ticked get a seat.</source>
        <translation>Alleen wie is aangevinkt, krijgt een plaats.</translation>
    </message>
    <message>
        <source>The list for the door</source>
        <translation>De aanmeldlijst</translation>
    </message>
    <message>
        <source>Type a few letters of a name, then Enter</source>
        <translation>Typ een deel van een naam en druk op Enter</translation>
    </message>
    <message>
        <source>namesake</source>
        <translation>naamgenoot</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>afwezig</translation>
    </message>
    <message>
        <source>{here} of {everyone} here</source>
        <translation>{here} van {everyone} aanwezig</translation>
    </message>
    <message>
        <source>{name} was here already</source>
        <translation>{name} was er al</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>{field}: keys on the screen</source>
        <translation>{field}: schermtoetsenbord</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>DixitDesk games (*.json)</source>
        <translation>DixitDesk-spellen (*.json)</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Bestandstype:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Zoeken in:</translation>
    </message>
    <message>
        <source>The game is exported</source>
        <translation>Het potje is geëxporteerd</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>Het potje is niet geëxporteerd</translation>
    </message>
    <message>
        <source>This folder</source>
        <translation>Deze map</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Een map omhoog</translation>
    </message>
</context>
<context>
    <name>GameHistory</name>
    <message>
        <source>Earlier</source>
        <translation>Eerder</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Later</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Medals</source>
        <translation>Medailles</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Verhaal</translation>
    </message>
    <message>
        <source>The story of the game</source>
        <translation>Het verhaal van dit potje</translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} wint!</numerusform>
            <numerusform>{names} winnen!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n player(s) entered</source>
        <translation>
            <numerusform>%n speler ingeschreven</numerusform>
            <numerusform>%n spelers ingeschreven</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as absent</source>
        <translation>
            <numerusform>%n speler afwezig gemeld</numerusform>
            <numerusform>%n spelers afwezig gemeld</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as here</source>
        <translation>
            <numerusform>%n speler aanwezig gemeld</numerusform>
            <numerusform>%n spelers aanwezig gemeld</numerusform>
        </translation>
    </message>
    <message>
        <source>Details changed: {name}</source>
        <translation>Gegevens gewijzigd: {name}</translation>
    </message>
    <message>
        <source>Done again: {change}</source>
        <translation>Opnieuw uitgevoerd: {change}</translation>
    </message>
    <message>
        <source>Plan: {plan}</source>
        <translation>Opzet: {plan}</translation>
    </message>
    <message>
        <source>Round {round} is seated</source>
        <translation>Ronde {round} is ingedeeld</translation>
    </message>
    <message>
        <source>Round {round} is seated again</source>
        <translation>Ronde {round} is opnieuw ingedeeld</translation>
    </message>
    <message>
        <source>Round {round} is taken back</source>
        <translation>Ronde {round} is ingetrokken</translation>
    </message>
    <message>
        <source>The clock is paused</source>
        <translation>De klok is gepauzeerd</translation>
    </message>
    <message>
        <source>The clock is set to {time}</source>
        <translation>De klok is op {time} gezet</translation>
    </message>
    <message>
        <source>The clock starts</source>
        <translation>De klok start</translation>
    </message>
    <message>
        <source>The final is seated</source>
        <translation>De finale is ingedeeld</translation>
    </message>
    <message>
        <source>The semi-finals are seated</source>
        <translation>De halve finales zijn ingedeeld</translation>
    </message>
    <message>
        <source>The tournament is called “{name}”</source>
        <translation>Het toernooi heet “{name}”</translation>
    </message>
    <message>
        <source>Undone: {change}</source>
        <translation>Ongedaan gemaakt: {change}</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Wat</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wanneer</translation>
    </message>
    <message>
        <source>Withdrawn: {change}</source>
        <translation>Ingetrokken: {change}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>gecorrigeerd</translation>
    </message>
    <message>
        <source>result cleared</source>
        <translation>uitslag gewist</translation>
    </message>
    <message>
        <source>{name} and {other} swap places</source>
        <translation>{name} en {other} ruilen van plaats</translation>
    </message>
    <message>
        <source>{name} drops out</source>
        <translation>{name} haakt af</translation>
    </message>
    <message>
        <source>{name} enters</source>
        <translation>{name} is ingeschreven</translation>
    </message>
    <message>
        <source>{name} gets another seat</source>
        <translation>{name} krijgt een andere plaats</translation>
    </message>
    <message>
        <source>{name} has not come</source>
        <translation>{name} is er niet</translation>
    </message>
    <message>
        <source>{name} has {new}, not {old}</source>
        <translation>{name} heeft {new}, niet {old}</translation>
    </message>
    <message>
        <source>{name} is here</source>
        <translation>{name} is er</translation>
    </message>
    <message>
        <source>{name} is not here for round {round}</source>
        <translation>{name} is er niet in ronde {round}</translation>
    </message>
    <message>
        <source>{name} is off the list</source>
        <translation>{name} is van de lijst gehaald</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Games are not being saved on this computer.</source>
        <translation>Spellen worden niet op deze computer opgeslagen.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nieuw potje</translation>
    </message>
    <message>
        <source>New game of {game}</source>
        <translation>Nieuw potje {game}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Opgeslagen spellen</translation>
    </message>
    <message>
        <source>The rules of which game?</source>
        <translation>De regels van welk spel?</translation>
    </message>
    <message>
        <source>The whole family at one table</source>
        <translation>De hele familie aan één tafel</translation>
    </message>
</context>
<context>
    <name>Incidents</name>
    <message>
        <source>A penalty or a bonus</source>
        <translation>Een straf of een bonus</translation>
    </message>
    <message>
        <source>A score is wrong</source>
        <translation>Een score klopt niet</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>For whom?</source>
        <translation>Voor wie?</translation>
    </message>
    <message>
        <source>In which round?</source>
        <translation>In welke ronde?</translation>
    </message>
    <message>
        <source>Move someone to another table</source>
        <translation>Iemand aan een andere tafel zetten</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Straf</translation>
    </message>
    <message>
        <source>Results are kept, and everything can be undone.</source>
        <translation>Uitslagen blijven staan, en je kunt alles ongedaan maken.</translation>
    </message>
    <message>
        <source>Seat the unplayed tables again</source>
        <translation>Tafels zonder uitslag herindelen</translation>
    </message>
    <message>
        <source>Seat this round again</source>
        <translation>Deze ronde opnieuw indelen</translation>
    </message>
    <message>
        <source>Seated too early: take the round back</source>
        <translation>Te vroeg ingedeeld: ronde intrekken</translation>
    </message>
    <message>
        <source>Someone arrives late</source>
        <translation>Iemand komt te laat</translation>
    </message>
    <message>
        <source>Someone drops out</source>
        <translation>Iemand haakt af</translation>
    </message>
    <message>
        <source>Someone is back</source>
        <translation>Iemand is terug</translation>
    </message>
    <message>
        <source>Someone is not at their table</source>
        <translation>Iemand komt niet opdagen</translation>
    </message>
    <message>
        <source>The reason</source>
        <translation>De reden</translation>
    </message>
    <message>
        <source>The reason, which the standings show</source>
        <translation>De reden, die in de stand te zien is</translation>
    </message>
    <message>
        <source>The seat is freed, and they are out until they come back.</source>
        <translation>De plaats komt vrij, en deze speler doet pas weer mee na terugkomst.</translation>
    </message>
    <message>
        <source>They keep their results and their present seat, and get no new one.</source>
        <translation>Deze speler houdt de uitslagen en de huidige plaats, maar krijgt geen nieuwe.</translation>
    </message>
    <message>
        <source>Two players swap places</source>
        <translation>Twee spelers ruilen van plaats</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>Wat is er gebeurd?</translation>
    </message>
    <message>
        <source>Who drops out?</source>
        <translation>Wie haakt af?</translation>
    </message>
    <message>
        <source>Who is back?</source>
        <translation>Wie is er terug?</translation>
    </message>
    <message>
        <source>Who moves?</source>
        <translation>Wie verandert van tafel?</translation>
    </message>
    <message>
        <source>Who swaps?</source>
        <translation>Wie ruilt er?</translation>
    </message>
    <message>
        <source>Whose score is wrong?</source>
        <translation>Van wie klopt de score niet?</translation>
    </message>
    <message>
        <source>Withdraw: {adjustment}</source>
        <translation>Intrekken: {adjustment}</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Back to the usual keys</source>
        <translation>Terug naar de gewone toetsen</translation>
    </message>
    <message>
        <source>Change the keys</source>
        <translation>Toetsen wijzigen</translation>
    </message>
    <message>
        <source>Choose a card, or keep a die</source>
        <translation>Kaart kiezen of dobbelsteen houden</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Enter, spatie</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Navigeren</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Indrukken</translation>
    </message>
    <message>
        <source>Press the new key: a function key, or any key with Ctrl or Alt.</source>
        <translation>Druk op de nieuwe toets: een functietoets, of een andere toets samen met Ctrl of Alt.</translation>
    </message>
    <message>
        <source>Press the new key: any key with Command or Control.</source>
        <translation>Druk op de nieuwe toets: een toets samen met Command of Control.</translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation>Tab, pijltjes</translation>
    </message>
    <message>
        <source>Zoom an enlarged card</source>
        <translation>Zoomen op een vergrote kaart</translation>
    </message>
    <message>
        <source>{key} already means “{command}”.</source>
        <translation>{key} is al in gebruik voor “{command}”.</translation>
    </message>
    <message>
        <source>{key} is needed for typing or playing.</source>
        <translation>{key} is nodig om te typen of te spelen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punt</numerusform>
            <numerusform>%n punten</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} en {last}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>“{text}”</translation>
    </message>
</context>
<context>
    <name>LargeScreen</name>
    <message>
        <source>Best is to extend the display: the television shows the table, and the laptop your hand.</source>
        <translation>Je kunt het beeld het best uitbreiden: de televisie toont dan de tafel, en de laptop je kaarten.</translation>
    </message>
    <message>
        <source>Can everyone see this screen?</source>
        <translation>Kan iedereen dit scherm zien?</translation>
    </message>
    <message>
        <source>Hands and votes have to stay secret.</source>
        <translation>Handkaarten en stemmen moeten geheim blijven.</translation>
    </message>
    <message>
        <source>I will extend the display</source>
        <translation>Ik breid het beeld uit</translation>
    </message>
    <message>
        <source>In System Settings, Displays, use the television as an extended display.</source>
        <translation>Gebruik de televisie in Systeeminstellingen, Beeldschermen, als uitgebreid beeldscherm.</translation>
    </message>
    <message>
        <source>In the system’s display settings, turn mirroring off.</source>
        <translation>Zet spiegelen uit in de beeldscherminstellingen van het systeem.</translation>
    </message>
    <message>
        <source>Keep both screens</source>
        <translation>Beide schermen houden</translation>
    </message>
    <message>
        <source>Keeping hands secret</source>
        <translation>Handkaarten geheimhouden</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Verlaten</translation>
    </message>
    <message>
        <source>Leave the full screen?</source>
        <translation>Volledig scherm verlaten?</translation>
    </message>
    <message>
        <source>Leave the large screen?</source>
        <translation>Het grote scherm verlaten?</translation>
    </message>
    <message>
        <source>No, we pass it round</source>
        <translation>Nee, we geven het door</translation>
    </message>
    <message>
        <source>On this desktop, only the full screen keeps your hand off the second screen.</source>
        <translation>Op dit systeem houdt alleen het volledige scherm je kaarten van het tweede scherm af.</translation>
    </message>
    <message>
        <source>Or choose “Use phones” when you set up a game.</source>
        <translation>Of kies “Met telefoons spelen” als je een potje klaarzet.</translation>
    </message>
    <message>
        <source>Play {game} with real cards</source>
        <translation>{game} met echte kaarten spelen</translation>
    </message>
    <message>
        <source>Press the Windows key and P, and choose Extend.</source>
        <translation>Druk op de Windows-toets en P, en kies Uitbreiden.</translation>
    </message>
    <message>
        <source>Use one screen</source>
        <translation>Eén scherm gebruiken</translation>
    </message>
    <message>
        <source>We look away until the chime</source>
        <translation>We kijken weg tot het belletje</translation>
    </message>
    <message>
        <source>Yes, everyone</source>
        <translation>Ja, iedereen</translation>
    </message>
</context>
<context>
    <name>LastTurn</name>
    <message>
        <source>End after this round</source>
        <translation>Stoppen na deze ronde</translation>
    </message>
    <message>
        <source>End after this turn</source>
        <translation>Stoppen na deze beurt</translation>
    </message>
    <message>
        <source>End the game now</source>
        <translation>Nu stoppen</translation>
    </message>
    <message>
        <source>If you end the game now, this round does not count.</source>
        <translation>Als je nu stopt, telt deze ronde niet mee.</translation>
    </message>
    <message>
        <source>If you end the game now, this turn does not count.</source>
        <translation>Als je nu stopt, telt deze beurt niet mee.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Laatste ronde</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Laatste ronde!</translation>
    </message>
    <message>
        <source>Last turn!</source>
        <translation>Laatste beurt!</translation>
    </message>
    <message>
        <source>Nobody has scored yet, so it is too early for a podium.</source>
        <translation>Er zijn nog geen punten, dus het is te vroeg voor een podium.</translation>
    </message>
    <message>
        <source>One more round</source>
        <translation>Nog één ronde</translation>
    </message>
    <message>
        <source>One more turn</source>
        <translation>Nog één beurt</translation>
    </message>
    <message>
        <source>Play one more round</source>
        <translation>Nog één ronde spelen</translation>
    </message>
    <message>
        <source>Play one more turn</source>
        <translation>Nog één beurt spelen</translation>
    </message>
    <message>
        <source>Play the last round</source>
        <translation>De laatste ronde spelen</translation>
    </message>
    <message>
        <source>Play the last turn</source>
        <translation>De laatste beurt spelen</translation>
    </message>
    <message>
        <source>Play the whole game after all</source>
        <translation>Toch het hele potje spelen</translation>
    </message>
    <message>
        <source>The game goes on to its usual end.</source>
        <translation>Het potje gaat gewoon door tot het einde.</translation>
    </message>
    <message>
        <source>The next round is the last.</source>
        <translation>De volgende ronde is de laatste.</translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation>De volgende beurt is de laatste.</translation>
    </message>
    <message>
        <source>This is the last round.</source>
        <translation>Dit is de laatste ronde.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>Dit is de laatste beurt.</translation>
    </message>
    <message>
        <source>Time to stop? Whoever has the most points wins.</source>
        <translation>Tijd om te stoppen? Wie de meeste punten heeft, wint.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Add someone without a phone</source>
        <translation>Iemand zonder telefoon toevoegen</translation>
    </message>
    <message>
        <source>Another rabbit</source>
        <translation>Een ander konijn</translation>
    </message>
    <message>
        <source>Computer · {level}</source>
        <translation>Computer · {level}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Everyone here? Then deal. Press a rabbit to change or remove it.</source>
        <translation>Is iedereen er? Deel dan de kaarten. Druk op een konijn om het te wijzigen of weg te halen.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Vrije plaats</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau: {level}</translation>
    </message>
    <message>
        <source>Not enough players yet</source>
        <translation>Nog niet genoeg spelers</translation>
    </message>
    <message>
        <source>On the way…</source>
        <translation>Komt eraan…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opties</translation>
    </message>
    <message>
        <source>Play one seat earlier</source>
        <translation>Een plaats naar voren</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Van tafel halen</translation>
    </message>
    <message>
        <source>Scan the code, and give your name on your phone.</source>
        <translation>Scan de code en typ je naam op je telefoon.</translation>
    </message>
    <message>
        <source>The table is full. Press a rabbit to change or remove it.</source>
        <translation>De tafel is vol. Druk op een konijn om het te wijzigen of weg te halen.</translation>
    </message>
    <message>
        <source>They take their turns on this computer.</source>
        <translation>Deze speler speelt dan op de computer.</translation>
    </message>
    <message numerus="yes">
        <source>This game needs %n more player(s). Let them scan the code, or add them here.</source>
        <translation>
            <numerusform>Er is nog %n speler nodig. Laat iemand de code scannen, of voeg hier iemand toe.</numerusform>
            <numerusform>Er zijn nog %n spelers nodig. Laat ze de code scannen, of voeg ze hier toe.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who plays without a phone?</source>
        <translation>Wie speelt zonder telefoon?</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} doet mee.</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>A full house, with three {face}s</source>
        <translation>Een full house, met drie keer {face}</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>Beste bluffer</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Beste comeback</translation>
    </message>
    <message>
        <source>Best saver</source>
        <translation>Beste spaarder</translation>
    </message>
    <message>
        <source>Best storyteller</source>
        <translation>Beste verteller</translation>
    </message>
    <message>
        <source>Best throw</source>
        <translation>Beste worp</translation>
    </message>
    <message>
        <source>Best trap</source>
        <translation>Beste val</translation>
    </message>
    <message>
        <source>Biggest leap</source>
        <translation>Grootste sprong</translation>
    </message>
    <message>
        <source>Brave in the storm</source>
        <translation>Dapper in de storm</translation>
    </message>
    <message numerus="yes">
        <source>Caught {n} vote(s)</source>
        <translation>
            <numerusform>{n} stem gevangen</numerusform>
            <numerusform>{n} stemmen gevangen</numerusform>
        </translation>
    </message>
    <message>
        <source>Chose the same card {n} times</source>
        <translation>Kozen {n} keer dezelfde kaart</translation>
    </message>
    <message>
        <source>Clear as day</source>
        <translation>Zonneklaar</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Speurneus</translation>
    </message>
    <message>
        <source>Found each other’s card {n} times</source>
        <translation>Vonden {n} keer elkaars kaart</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s)</source>
        <translation>
            <numerusform>{n} kaart gevonden</numerusform>
            <numerusform>{n} kaarten gevonden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s) that the rest missed</source>
        <translation>
            <numerusform>Vond {n} kaart als enige</numerusform>
            <numerusform>Vond {n} kaarten als enige</numerusform>
        </translation>
    </message>
    <message>
        <source>Found {n} cards in a row</source>
        <translation>{n} kaarten op rij gevonden</translation>
    </message>
    <message>
        <source>Free spirit</source>
        <translation>Vrije vogel</translation>
    </message>
    <message>
        <source>Great minds</source>
        <translation>Eensgezind</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} cube(s)</source>
        <translation>
            <numerusform>{n} blokje bewaard</numerusform>
            <numerusform>{n} blokjes bewaard</numerusform>
        </translation>
    </message>
    <message>
        <source>Kindred spirits</source>
        <translation>Op één golflengte</translation>
    </message>
    <message numerus="yes">
        <source>Lured {n} vote(s)</source>
        <translation>
            <numerusform>{n} stem gelokt</numerusform>
            <numerusform>{n} stemmen gelokt</numerusform>
        </translation>
    </message>
    <message>
        <source>Made up {n} points on the lead</source>
        <translation>{n} punten achterstand ingehaald</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Gedachtelezer</translation>
    </message>
    <message>
        <source>Most mysterious</source>
        <translation>Raadselachtig</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Op dreef</translation>
    </message>
    <message numerus="yes">
        <source>Scored in {n} turn(s)</source>
        <translation>
            <numerusform>Punten in {n} beurt</numerusform>
            <numerusform>Punten in {n} beurten</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest eye</source>
        <translation>Scherpste oog</translation>
    </message>
    <message numerus="yes">
        <source>Took {n} tile(s)</source>
        <translation>
            <numerusform>{n} tegel veroverd</numerusform>
            <numerusform>{n} tegels veroverd</numerusform>
        </translation>
    </message>
    <message>
        <source>Top of the board</source>
        <translation>Aan de top</translation>
    </message>
    <message>
        <source>Treasure hunter</source>
        <translation>Schattenjager</translation>
    </message>
    <message>
        <source>Two pairs, with two {face}s</source>
        <translation>Twee paar, met twee keer {face}</translation>
    </message>
    <message numerus="yes">
        <source>Weathered {n} minus card(s)</source>
        <translation>
            <numerusform>{n} minkaart geslikt</numerusform>
            <numerusform>{n} minkaarten geslikt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won {n} round(s)</source>
        <translation>
            <numerusform>{n} ronde gewonnen</numerusform>
            <numerusform>{n} rondes gewonnen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} choice(s) that nobody else made</source>
        <translation>
            <numerusform>{n} keuze die niemand anders maakte</numerusform>
            <numerusform>{n} keuzes die niemand anders maakte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) just right</source>
        <translation>
            <numerusform>{n} rake hint</numerusform>
            <numerusform>{n} rake hints</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that everyone solved</source>
        <translation>
            <numerusform>{n} hint die iedereen raadde</numerusform>
            <numerusform>{n} hints die iedereen raadde</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that nobody solved</source>
        <translation>
            <numerusform>{n} hint die niemand raadde</numerusform>
            <numerusform>{n} hints die niemand raadde</numerusform>
        </translation>
    </message>
    <message>
        <source>{n} dice showing {face}</source>
        <translation>{n} keer een {face}</translation>
    </message>
    <message numerus="yes">
        <source>{n} point(s) in one turn</source>
        <translation>
            <numerusform>{n} punt in één beurt</numerusform>
            <numerusform>{n} punten in één beurt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Wijzig</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Archief</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimaliseer</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Weergave</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Venster</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>chosen</source>
        <translation>gekozen</translation>
    </message>
    <message>
        <source>off</source>
        <translation>uit</translation>
    </message>
    <message>
        <source>on</source>
        <translation>aan</translation>
    </message>
    <message>
        <source>type here</source>
        <translation>typ hier</translation>
    </message>
</context>
<context>
    <name>Organiser</name>
    <message numerus="yes">
        <source>%n dropped out</source>
        <translation>
            <numerusform>%n afgehaakt</numerusform>
            <numerusform>%n afgehaakt</numerusform>
        </translation>
    </message>
    <message>
        <source>A missed round earns 0 points.</source>
        <translation>Een gemiste ronde levert 0 punten op.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Toevoegen</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>%n speler toevoegen</numerusform>
            <numerusform>%n spelers toevoegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Always at one accessible table</source>
        <translation>Altijd aan dezelfde toegankelijke tafel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categorie</translation>
    </message>
    <message>
        <source>Category, such as Juniors: it gets its own ranking</source>
        <translation>Categorie, zoals Jeugd: die krijgt een eigen stand</translation>
    </message>
    <message>
        <source>Choose tables and rounds</source>
        <translation>Tafels en rondes kiezen</translation>
    </message>
    <message>
        <source>Club or family</source>
        <translation>Club of gezin</translation>
    </message>
    <message>
        <source>Club or family, if any</source>
        <translation>Club of gezin (optioneel)</translation>
    </message>
    <message>
        <source>Club or family: these players are kept apart where possible</source>
        <translation>Club of gezin: deze spelers zitten zo weinig mogelijk samen</translation>
    </message>
    <message>
        <source>Enter the players</source>
        <translation>Spelers inschrijven</translation>
    </message>
    <message>
        <source>Every change is saved at once.</source>
        <translation>Elke wijziging wordt meteen opgeslagen.</translation>
    </message>
    <message>
        <source>Everything is saved, but the projector closes.</source>
        <translation>Alles is opgeslagen, maar de projectie stopt.</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Zoek een naam</translation>
    </message>
    <message>
        <source>Finding the best seats…</source>
        <translation>De beste indeling zoeken…</translation>
    </message>
    <message>
        <source>First copy the names from a message or a spreadsheet, one a line.</source>
        <translation>Kopieer eerst de namen uit een bericht of een spreadsheet, één per regel.</translation>
    </message>
    <message>
        <source>Go to another table…</source>
        <translation>Naar een andere tafel…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Logboek</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Is terug</translation>
    </message>
    <message>
        <source>Is not here: free the seat</source>
        <translation>Is er niet: plaats vrijmaken</translation>
    </message>
    <message>
        <source>Join table {number} now</source>
        <translation>Nu aanschuiven aan tafel {number}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Verlaten</translation>
    </message>
    <message>
        <source>Leave the tournament?</source>
        <translation>Het toernooi verlaten?</translation>
    </message>
    <message>
        <source>Lists of players</source>
        <translation>Spelerslijsten</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Name, club and table…</source>
        <translation>Naam, club en tafel…</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Volgende pagina</translation>
    </message>
    <message>
        <source>Nobody was added</source>
        <translation>Er is niemand toegevoegd</translation>
    </message>
    <message>
        <source>Or a whole list at once</source>
        <translation>Of een hele lijst in één keer</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Pagina {page} van {pages}</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Documenten</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Een lijst plakken</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Opzet</translation>
    </message>
    <message>
        <source>Plays no further rounds</source>
        <translation>Speelt geen rondes meer</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Vorige pagina</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw uitvoeren</translation>
    </message>
    <message>
        <source>Seat round {number}</source>
        <translation>Ronde {number} indelen</translation>
    </message>
    <message>
        <source>Seat the final</source>
        <translation>De finale indelen</translation>
    </message>
    <message>
        <source>Seat the finals</source>
        <translation>De finales indelen</translation>
    </message>
    <message>
        <source>Seat the semi-finals</source>
        <translation>De halve finales indelen</translation>
    </message>
    <message>
        <source>Something happened…</source>
        <translation>Er is iets gebeurd…</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>De klok starten</translation>
    </message>
    <message>
        <source>Swap places with…</source>
        <translation>Van plaats ruilen met…</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Tafelnummer</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tafels</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Van de lijst halen</translation>
    </message>
    <message>
        <source>That change was not made</source>
        <translation>Die wijziging is niet doorgevoerd</translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Het bestand is opgeslagen</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Het bestand is niet opgeslagen</translation>
    </message>
    <message>
        <source>The newcomer’s name</source>
        <translation>De naam van de nieuwkomer</translation>
    </message>
    <message>
        <source>The round cannot be seated like this</source>
        <translation>Zo kan de ronde niet worden ingedeeld</translation>
    </message>
    <message>
        <source>This is someone else: add them</source>
        <translation>Dit is iemand anders: toevoegen</translation>
    </message>
    <message>
        <source>This takes a few seconds at most.</source>
        <translation>Dit duurt hooguit een paar seconden.</translation>
    </message>
    <message>
        <source>To the certificates</source>
        <translation>Naar de oorkondes</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Naar het podium</translation>
    </message>
    <message>
        <source>Two people with one name are told apart by their club, or by a number.</source>
        <translation>Naamgenoten krijgen hun club of een nummer achter hun naam.</translation>
    </message>
    <message>
        <source>Type each name and press Enter, paste a list, or open a CSV, text, XLSX or ODS file.</source>
        <translation>Typ elke naam en druk op Enter, plak een lijst, of open een CSV-, tekst-, XLSX- of ODS-bestand.</translation>
    </message>
    <message>
        <source>Type in the scores of round {number}</source>
        <translation>Scores van ronde {number} invoeren</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Use this plan</source>
        <translation>Deze opzet gebruiken</translation>
    </message>
    <message>
        <source>Wait for the next round</source>
        <translation>Wachten op de volgende ronde</translation>
    </message>
    <message>
        <source>Where does {name} sit?</source>
        <translation>Waar zit {name}?</translation>
    </message>
    <message>
        <source>Who is not here?</source>
        <translation>Wie is er niet?</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Wie speelt er mee?</translation>
    </message>
    <message>
        <source>Who swaps with {name}?</source>
        <translation>Wie ruilt met {name}?</translation>
    </message>
    <message>
        <source>accessible table</source>
        <translation>toegankelijke tafel</translation>
    </message>
    <message>
        <source>always table {number}</source>
        <translation>altijd tafel {number}</translation>
    </message>
    <message>
        <source>dropped out</source>
        <translation>afgehaakt</translation>
    </message>
    <message>
        <source>{name} is on the list already</source>
        <translation>{name} staat al op de lijst</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message numerus="yes">
        <source>%n name(s) would print with boxes</source>
        <translation>
            <numerusform>%n naam zou met blokjes worden afgedrukt</numerusform>
            <numerusform>%n namen zouden met blokjes worden afgedrukt</numerusform>
        </translation>
    </message>
    <message>
        <source>A blank score slip</source>
        <translation>Een leeg scoreblad</translation>
    </message>
    <message>
        <source>A numbered score track</source>
        <translation>Een genummerd scorespoor</translation>
    </message>
    <message>
        <source>All scores as CSV</source>
        <translation>Alle scores als CSV</translation>
    </message>
    <message>
        <source>As a file</source>
        <translation>Als bestand</translation>
    </message>
    <message>
        <source>Certificates for everyone</source>
        <translation>Oorkondes voor iedereen</translation>
    </message>
    <message>
        <source>Certificates for the winners</source>
        <translation>Oorkondes voor de winnaars</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Toch doorgaan</translation>
    </message>
    <message>
        <source>No font on this computer has all the characters of:
{names}
Change the spelling, or install a font that has them and start DixitDesk again.</source>
        <translation>Geen lettertype op deze computer heeft alle tekens van:
{names}
Pas de spelling aan, of installeer een lettertype dat ze heeft en start DixitDesk opnieuw.</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>Er is niets afgedrukt</translation>
    </message>
    <message>
        <source>Number cards for the tables</source>
        <translation>Tafelnummers</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Op papier</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Afdrukken</translation>
    </message>
    <message>
        <source>Rename the tournament</source>
        <translation>Toernooinaam wijzigen</translation>
    </message>
    <message>
        <source>Results as XLSX</source>
        <translation>Uitslagen als XLSX</translation>
    </message>
    <message>
        <source>Results as a web page</source>
        <translation>Uitslagen als webpagina</translation>
    </message>
    <message>
        <source>Score slips · {round}</source>
        <translation>Scorebladen · {round}</translation>
    </message>
    <message>
        <source>Seating · {round}</source>
        <translation>Tafelindeling · {round}</translation>
    </message>
    <message>
        <source>Second language on the slips</source>
        <translation>Tweede taal op de scorebladen</translation>
    </message>
    <message>
        <source>Standings as {format}</source>
        <translation>Stand als {format}</translation>
    </message>
    <message>
        <source>The whole tournament, to keep or to open on another computer:</source>
        <translation>Het hele toernooi, om te bewaren of op een andere computer te openen:</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>en nog %n</numerusform>
            <numerusform>en nog %n</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pasha</name>
    <message numerus="yes">
        <source>%n cube(s)</source>
        <translation>
            <numerusform>%n blokje</numerusform>
            <numerusform>%n blokjes</numerusform>
        </translation>
    </message>
    <message>
        <source>A fourth roll</source>
        <translation>Vierde worp</translation>
    </message>
    <message>
        <source>Dice and daring
2 to 5 players</source>
        <translation>Dobbelen en durven
2 tot 5 spelers</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Vijf gelijke</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Vier gelijke</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full house</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Mis</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paar</translation>
    </message>
    <message>
        <source>Round {number} of {last}</source>
        <translation>Ronde {number} van {last}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Drie gelijke</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Twee paar</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>kaart {value}</translation>
    </message>
    <message>
        <source>discard your minus cards</source>
        <translation>je minkaarten mogen weg</translation>
    </message>
    <message>
        <source>tile at {column}: {reward}</source>
        <translation>tegel in kolom {column}: {reward}</translation>
    </message>
    <message>
        <source>{row} ({face}s)</source>
        <translation>{row} ({face})</translation>
    </message>
</context>
<context>
    <name>PashaBoard</name>
    <message>
        <source>Board</source>
        <translation>Speelbord</translation>
    </message>
</context>
<context>
    <name>PashaCoach</name>
    <message>
        <source>Back to my dice</source>
        <translation>Terug naar mijn worp</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Beste zet</translation>
    </message>
    <message>
        <source>Cubes I would spend</source>
        <translation>Blokjes die ik wil inzetten</translation>
    </message>
    <message>
        <source>Curious about a square? Press it to see your chances.</source>
        <translation>Benieuwd naar een vakje? Druk erop en bekijk je kansen.</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Dat doe ik</translation>
    </message>
    <message>
        <source>Go for {face}s: the highest rabbit in their column wins a bonus ({tile}).</source>
        <translation>Mik op de {face}: het hoogste konijn in die kolom wint een bonus ({tile}).</translation>
    </message>
    <message>
        <source>Goal: to beat {name}</source>
        <translation>Doel: {name} verslaan</translation>
    </message>
    <message>
        <source>Goal: {square} or better</source>
        <translation>Doel: {square} of beter</translation>
    </message>
    <message>
        <source>It works about once in {tries} tries ({percent}%).</source>
        <translation>Dat lukt ongeveer één op de {tries} keer ({percent}%).</translation>
    </message>
    <message>
        <source>It works about {times} times out of 10 ({percent}%).</source>
        <translation>Dat lukt ongeveer {times} van de 10 keer ({percent}%).</translation>
    </message>
    <message>
        <source>It works nearly every time ({percent}%).</source>
        <translation>Dat lukt bijna altijd ({percent}%).</translation>
    </message>
    <message numerus="yes">
        <source>Keep {faces}, and reroll the other %n dice.</source>
        <translation>
            <numerusform>Houd {faces}, en gooi de andere steen opnieuw.</numerusform>
            <numerusform>Houd {faces}, en gooi de andere %n opnieuw.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeping {faces} is nearly as good.</source>
        <translation>Je kunt ook {faces} houden: dat is bijna even goed.</translation>
    </message>
    <message>
        <source>Nobody can pass you any more!</source>
        <translation>Niemand kan je nog inhalen!</translation>
    </message>
    <message>
        <source>Place your marker.</source>
        <translation>Leg je fiche neer.</translation>
    </message>
    <message>
        <source>Roll all five dice.</source>
        <translation>Gooi alle vijf de dobbelstenen.</translation>
    </message>
    <message>
        <source>Rolling again would not win you more.</source>
        <translation>Opnieuw gooien levert je niets extra op.</translation>
    </message>
    <message>
        <source>Save your cubes: each one is a point at the end.</source>
        <translation>Spaar je blokjes: elk blokje is aan het einde een punt waard.</translation>
    </message>
    <message numerus="yes">
        <source>Spend %n cube(s) to turn {changes}.</source>
        <translation>
            <numerusform>Zet %n blokje in en verander {changes}.</numerusform>
            <numerusform>Zet %n blokjes in en verander {changes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done any more this turn.</source>
        <translation>Dat kan deze beurt niet meer.</translation>
    </message>
    <message>
        <source>That makes {square}, and goes for a bonus ({tile}).</source>
        <translation>Resultaat: {square}. Zo maak je kans op een bonus ({tile}).</translation>
    </message>
    <message>
        <source>That makes {square}, and passes {name}.</source>
        <translation>Resultaat: {square}. Zo haal je {name} in.</translation>
    </message>
    <message>
        <source>That makes {square}, which is harder to beat.</source>
        <translation>Resultaat: {square}. Dat is moeilijker te verslaan.</translation>
    </message>
    <message>
        <source>The round is not over, so climb higher: try for {row}.</source>
        <translation>De ronde is nog niet voorbij, dus klim hoger. Je doel: {row}.</translation>
    </message>
    <message>
        <source>To pass {name}, you need {square} or better.</source>
        <translation>Om {name} in te halen, heb je minstens dit nodig: {square}.</translation>
    </message>
    <message>
        <source>Try for {row}.</source>
        <translation>Mik op deze rij: {row}.</translation>
    </message>
    <message>
        <source>Use cubes after your last roll, if you still need them.</source>
        <translation>Zet blokjes pas na je laatste worp in, als het dan nog moet.</translation>
    </message>
    <message>
        <source>Use your card to start again.</source>
        <translation>Gebruik je kaart om opnieuw te beginnen.</translation>
    </message>
    <message>
        <source>You can be sure of it!</source>
        <translation>Dat lukt zeker!</translation>
    </message>
    <message>
        <source>You have no rolls and no cubes left.</source>
        <translation>Je hebt geen worpen en geen blokjes meer.</translation>
    </message>
    <message numerus="yes">
        <source>You stay highest about %n time(s) out of 10.</source>
        <translation>
            <numerusform>Je blijft ongeveer %n van de 10 keer bovenaan.</numerusform>
            <numerusform>Je blijft ongeveer %n van de 10 keer bovenaan.</numerusform>
        </translation>
    </message>
    <message>
        <source>You will hardly ever stay highest.</source>
        <translation>Je blijft bijna nooit bovenaan.</translation>
    </message>
    <message>
        <source>You will nearly always stay highest.</source>
        <translation>Je blijft bijna altijd bovenaan.</translation>
    </message>
    <message>
        <source>a {old} into a {new}</source>
        <translation>een {old} in een {new}</translation>
    </message>
    <message>
        <source>the {face}</source>
        <translation>de {face}</translation>
    </message>
    <message>
        <source>{whole}.{tenths}</source>
        <translation>{whole},{tenths}</translation>
    </message>
</context>
<context>
    <name>PashaDice</name>
    <message>
        <source>All dice are kept</source>
        <translation>Je houdt alles</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Dobbelsteen {number}: {face}</translation>
    </message>
    <message>
        <source>Done with cubes</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Enter my roll</source>
        <translation>Mijn worp invoeren</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>Kept: {faces}.</source>
        <translation>Je houdt deze stenen: {faces}.</translation>
    </message>
    <message>
        <source>No rolls left</source>
        <translation>Geen worpen meer</translation>
    </message>
    <message numerus="yes">
        <source>Pay a cube, reroll %n dice</source>
        <translation>
            <numerusform>1 blokje: gooi er %n opnieuw</numerusform>
            <numerusform>1 blokje: gooi er %n opnieuw</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay a cube: {old} becomes {new}</source>
        <translation>Eén blokje: {old} wordt {new}</translation>
    </message>
    <message>
        <source>Place my marker</source>
        <translation>Fiche neerleggen</translation>
    </message>
    <message numerus="yes">
        <source>Place your marker, or roll again: %n roll(s) left.</source>
        <translation>
            <numerusform>Leg je fiche of gooi opnieuw: nog %n worp.</numerusform>
            <numerusform>Leg je fiche of gooi opnieuw: nog %n worpen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a die to keep it, or to let it go</source>
        <translation>Druk op een steen om hem te houden of los te laten</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Gooi er %n opnieuw</numerusform>
            <numerusform>Gooi er %n opnieuw</numerusform>
        </translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Corrigeren</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Gooien maar!</translation>
    </message>
    <message>
        <source>Roll {number} of {last}</source>
        <translation>Worp {number} van {last}</translation>
    </message>
    <message>
        <source>Second marker: no card this time, and the better marker counts.</source>
        <translation>Tweede fiche: deze keer zonder kaart, en je beste fiche telt.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Begin opnieuw</translation>
    </message>
    <message>
        <source>That is my roll</source>
        <translation>Dit is mijn worp</translation>
    </message>
    <message>
        <source>That was your last roll: place your marker.</source>
        <translation>Dat was je laatste worp: leg je fiche.</translation>
    </message>
    <message>
        <source>Then type or pick the numbers that came up.</source>
        <translation>Typ of kies daarna wat je hebt gegooid.</translation>
    </message>
    <message numerus="yes">
        <source>Turn a die up or down. You have %n cube(s).</source>
        <translation>
            <numerusform>Maak een dobbelsteen hoger of lager. Je hebt %n blokje.</numerusform>
            <numerusform>Maak een dobbelsteen hoger of lager. Je hebt %n blokjes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn die {number} back and regain a cube</source>
        <translation>Dobbelsteen {number} terugdraaien en een blokje terugkrijgen</translation>
    </message>
    <message>
        <source>Turn die {number} down</source>
        <translation>Dobbelsteen {number} lager</translation>
    </message>
    <message>
        <source>Turn die {number} up</source>
        <translation>Dobbelsteen {number} hoger</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n roll(s).</source>
        <translation>
            <numerusform>Hoogstens %n worp.</numerusform>
            <numerusform>Hoogstens %n worpen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a cube</source>
        <translation>Blokje inzetten</translation>
    </message>
    <message>
        <source>{die}, kept</source>
        <translation>{die}, gehouden</translation>
    </message>
    <message>
        <source>{name} is rolling…</source>
        <translation>{name} gooit…</translation>
    </message>
    <message>
        <source>{name} takes the dice</source>
        <translation>{name} pakt de dobbelstenen</translation>
    </message>
    <message numerus="yes">
        <source>{name}, roll %n real dice</source>
        <translation>
            <numerusform>{name}, gooi %n echte dobbelsteen</numerusform>
            <numerusform>{name}, gooi %n echte dobbelstenen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, jij mag gooien</translation>
    </message>
    <message>
        <source>{name}: {square}</source>
        <translation>{name}: {square}</translation>
    </message>
</context>
<context>
    <name>PashaEnd</name>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Blokjes</translation>
    </message>
    <message>
        <source>Nine rounds are played.</source>
        <translation>De negen rondes zijn gespeeld.</translation>
    </message>
    <message numerus="yes">
        <source>The table chose to stop after %n round(s).</source>
        <translation>
            <numerusform>Jullie zijn na %n ronde gestopt.</numerusform>
            <numerusform>Jullie zijn na %n rondes gestopt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tegels</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
</context>
<context>
    <name>PashaGoal</name>
    <message>
        <source>As high as {name}</source>
        <translation>Even hoog als {name}</translation>
    </message>
    <message>
        <source>Climb high: the highest rabbit wins the best card</source>
        <translation>Klim hoog: het hoogste konijn wint de beste kaart</translation>
    </message>
    <message>
        <source>Higher than {name}</source>
        <translation>Hoger dan {name}</translation>
    </message>
    <message>
        <source>These dice pass {name}!</source>
        <translation>Hiermee passeer je {name}!</translation>
    </message>
    <message>
        <source>{height} escapes the minus cards</source>
        <translation>{height} is genoeg om de minkaarten te ontlopen</translation>
    </message>
    <message>
        <source>{height} gains a place</source>
        <translation>{height} is genoeg om een plaats te stijgen</translation>
    </message>
    <message>
        <source>{height} takes the lead</source>
        <translation>{height} is genoeg om op kop te komen</translation>
    </message>
    <message>
        <source>{height} wins the {card}</source>
        <translation>{height} levert de {card} op</translation>
    </message>
</context>
<context>
    <name>PashaLay</name>
    <message>
        <source>Choose my card</source>
        <translation>Mijn kaart kiezen</translation>
    </message>
    <message>
        <source>Choose the card that you put at stake.</source>
        <translation>Kies de kaart die je inzet.</translation>
    </message>
    <message>
        <source>It goes to whoever wins it, and that may not be you.</source>
        <translation>Iedereen kan die kaart winnen, niet alleen jij.</translation>
    </message>
    <message>
        <source>Lay my last card</source>
        <translation>Laatste kaart leggen</translation>
    </message>
    <message>
        <source>Lay this card</source>
        <translation>Leg deze kaart</translation>
    </message>
    <message>
        <source>The best roll wins the highest card laid.</source>
        <translation>De beste worp wint de hoogste kaart op tafel.</translation>
    </message>
    <message>
        <source>The card you lay is a prize for anyone! The best roll takes the highest card; the worst takes the minus cards.</source>
        <translation>Iedereen kan jouw kaart winnen! De beste worp krijgt de hoogste kaart, de slechtste de minkaarten.</translation>
    </message>
    <message>
        <source>Watch: each player lays a card as a prize, then rolls. The best roll takes the highest card.</source>
        <translation>Kijk maar: iedereen legt een kaart als prijs en gooit dan. De beste worp krijgt de hoogste kaart.</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n card(s).</source>
        <translation>
            <numerusform>Je hebt %n kaart in je hand.</numerusform>
            <numerusform>Je hebt %n kaarten in je hand.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a card…</source>
        <translation>{name} kiest een kaart…</translation>
    </message>
    <message>
        <source>{name}, lay a card</source>
        <translation>{name}, leg een kaart</translation>
    </message>
</context>
<context>
    <name>PashaLesson</name>
    <message>
        <source>After nine rounds, the most points wins. Each cube you save is a point too.</source>
        <translation>Wie na negen rondes de meeste punten heeft, wint. Elk gespaard blokje is ook een punt.</translation>
    </message>
    <message>
        <source>Four 3s! Your rabbit is above {first}. Place your marker to stay there.</source>
        <translation>Vier drieën! Je konijn staat boven {first}. Leg je fiche neer om daar te blijven.</translation>
    </message>
    <message>
        <source>In Pasha, the rabbit that climbs highest wins the best card. Watch {first}!</source>
        <translation>Bij Pasha wint het konijn dat het hoogst klimt de beste kaart. Kijk maar naar {first}!</translation>
    </message>
    <message>
        <source>Keep only the 3s. Press the other die to let it go.</source>
        <translation>Houd alleen de drieën. Druk op de andere steen om hem los te laten.</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Leer al spelend</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>De les verlaten</translation>
    </message>
    <message>
        <source>My rabbit</source>
        <translation>Mijn konijn</translation>
    </message>
    <message>
        <source>Now roll the dice. Can you climb higher than {first}?</source>
        <translation>Gooi nu de stenen. Klim jij hoger dan {first}?</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Speel een echt potje</translation>
    </message>
    <message>
        <source>So close! A cube turns a die up or down by 1. Make your 2 a 3.</source>
        <translation>Bijna! Met een blokje maak je een steen 1 hoger of lager. Maak van je 2 een 3.</translation>
    </message>
    <message>
        <source>Three 3s! But three 5s are better, so {first} still leads. Use your last roll.</source>
        <translation>Drie drieën! Maar drie vijven zijn beter, dus {first} staat nog voor. Gooi een laatste keer.</translation>
    </message>
    <message>
        <source>Well done! Now roll the other dice again.</source>
        <translation>Goed zo! Gooi nu de andere stenen opnieuw.</translation>
    </message>
    <message>
        <source>You are highest in the column of 3s too, so you win its bonus: two cubes.</source>
        <translation>Je staat ook het hoogst in de kolom van de 3, dus je wint die bonus: twee blokjes.</translation>
    </message>
    <message>
        <source>You climbed highest, so you win the best card: the 7!</source>
        <translation>Jij klom het hoogst, dus je wint de beste kaart: de 7!</translation>
    </message>
    <message>
        <source>Your 3s match! Press each 3 to keep it.</source>
        <translation>Je hebt meerdere drieën! Druk op elke 3 om hem te houden.</translation>
    </message>
    <message>
        <source>Your turn! Pick any card and lay it. It is a prize too.</source>
        <translation>Nu jij! Kies een kaart en leg die neer. Ook dat is een prijs.</translation>
    </message>
    <message>
        <source>{first} is next, and gets the next card. {second} is lowest, and gets the −1.</source>
        <translation>{first} is tweede en krijgt de volgende kaart. {second} staat het laagst en krijgt de −1.</translation>
    </message>
    <message>
        <source>{first} lays a card as a prize. It is worth 7 points!</source>
        <translation>{first} legt een kaart als prijs. Die is 7 punten waard!</translation>
    </message>
    <message>
        <source>{first} rolls three 5s. The more dice match, the higher your rabbit climbs.</source>
        <translation>{first} gooit drie vijven. Hoe meer gelijke stenen, hoe hoger je konijn klimt.</translation>
    </message>
    <message>
        <source>{second} lays a −1, which nobody wants. With only two 6s, {second} stays low.</source>
        <translation>{second} legt een −1: die wil niemand! Met maar twee zessen blijft {second} laag.</translation>
    </message>
</context>
<context>
    <name>PashaPrizes</name>
    <message>
        <source>A cube turns a die up or down by 1.</source>
        <translation>Met een blokje maak je een dobbelsteen 1 hoger of lager.</translation>
    </message>
    <message>
        <source>If the round ended now</source>
        <translation>Als de ronde nu stopt</translation>
    </message>
    <message>
        <source>Laying it gives you a fourth roll.</source>
        <translation>Wie ze legt, krijgt een vierde worp.</translation>
    </message>
    <message>
        <source>Laying it lets you start your rolls again, once.</source>
        <translation>Wie ze legt, mag één keer opnieuw beginnen.</translation>
    </message>
    <message>
        <source>The highest rabbit in column {column} loses all its minus cards.</source>
        <translation>Het hoogste konijn in kolom {column} raakt al zijn minkaarten kwijt.</translation>
    </message>
    <message>
        <source>The highest rabbit in column {column} wins {reward}.</source>
        <translation>Het hoogste konijn in kolom {column} wint {reward}.</translation>
    </message>
    <message>
        <source>The weakest roll takes this card and loses {points}.</source>
        <translation>De zwakste worp krijgt deze kaart en verliest {points}.</translation>
    </message>
    <message>
        <source>Whoever wins this card scores {points}.</source>
        <translation>Wie deze kaart wint, krijgt {points}.</translation>
    </message>
    <message>
        <source>{prize}: for {name}</source>
        <translation>{prize}: voor {name}</translation>
    </message>
    <message>
        <source>{prize}: still to be won</source>
        <translation>{prize}: nog te winnen</translation>
    </message>
</context>
<context>
    <name>PashaRefusal</name>
    <message>
        <source>A card cannot be worth 0.</source>
        <translation>Een kaart kan niet 0 waard zijn.</translation>
    </message>
    <message>
        <source>A cube moves a die by one, and not past 1 or 6.</source>
        <translation>Een blokje maakt een steen 1 hoger of lager, maar niet voorbij 1 of 6.</translation>
    </message>
    <message>
        <source>Choose among the five dice, each at most once.</source>
        <translation>Kies uit de vijf dobbelstenen, elk hoogstens één keer.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n number(s) from 1 to 6.</source>
        <translation>
            <numerusform>Geef %n getal van 1 tot en met 6.</numerusform>
            <numerusform>Geef %n getallen van 1 tot en met 6.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not that player’s turn.</source>
        <translation>Die speler is niet aan de beurt.</translation>
    </message>
    <message>
        <source>Starting again needs the card that allows it, and works once.</source>
        <translation>Opnieuw beginnen kan alleen met de kaart daarvoor, en maar één keer.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 6.</source>
        <translation>De kolommen zijn genummerd van 1 tot en met 6.</translation>
    </message>
    <message>
        <source>The first roll uses all five dice.</source>
        <translation>De eerste worp doe je met alle vijf de dobbelstenen.</translation>
    </message>
    <message>
        <source>There are no cubes left.</source>
        <translation>De blokjes zijn op.</translation>
    </message>
    <message>
        <source>There are no rolls left.</source>
        <translation>Er zijn geen worpen meer over.</translation>
    </message>
    <message>
        <source>There is no card {card}.</source>
        <translation>Er is geen kaart {card}.</translation>
    </message>
    <message>
        <source>Tile {number} must give exactly one of: points, cubes, discards_negatives.</source>
        <translation>Tegel {number} moet precies één hiervan geven: points, cubes, discards_negatives.</translation>
    </message>
    <message>
        <source>{player} lays one card, on their first turn.</source>
        <translation>{player} legt één kaart, in de eerste beurt.</translation>
    </message>
    <message numerus="yes">
        <source>{player} must place %n marker(s).</source>
        <translation>
            <numerusform>{player} moet %n fiche leggen.</numerusform>
            <numerusform>{player} moet %n fiches leggen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is no square. Write ROW or ROW:COLUMN, with a column from 1 to 6 and a row from: {known}.</source>
        <translation>“{name}” is geen vakje. Schrijf RIJ of RIJ:KOLOM, met een kolom van 1 tot en met 6 en een rij uit: {known}.</translation>
    </message>
</context>
<context>
    <name>PashaRound</name>
    <message numerus="yes">
        <source>%n tile(s) stay(s): no marker stood in that column.</source>
        <translation>
            <numerusform>%n tegel blijft liggen: er lag geen fiche in die kolom.</numerusform>
            <numerusform>%n tegels blijven liggen: er lag geen fiche in hun kolom.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards go by strength, not to who laid them. A tile goes to the best marker in its column.</source>
        <translation>Kaarten gaan naar de beste worpen, niet naar wie ze legde. Een tegel gaat naar de beste fiche in die kolom.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>That was the last round: each cube left is now a point.</source>
        <translation>Dat was de laatste ronde: elk overgebleven blokje is nu een punt.</translation>
    </message>
    <message>
        <source>best in column {column}</source>
        <translation>beste in kolom {column}</translation>
    </message>
    <message>
        <source>no plus card to take</source>
        <translation>geen pluskaart meer over</translation>
    </message>
    <message>
        <source>strongest, so the highest card</source>
        <translation>beste worp, dus de hoogste kaart</translation>
    </message>
    <message>
        <source>the next highest card</source>
        <translation>de hoogste kaart die over is</translation>
    </message>
    <message numerus="yes">
        <source>weakest, so the minus card(s)</source>
        <translation>
            <numerusform>zwakste worp, dus de minkaart</numerusform>
            <numerusform>zwakste worp, dus de minkaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled best</source>
        <translation>{name} gooide het best</translation>
    </message>
</context>
<context>
    <name>PashaRules</name>
    <message>
        <source>A change counts from your next game.</source>
        <translation>Een wijziging geldt vanaf je volgende potje.</translation>
    </message>
    <message>
        <source>After nine rounds, add up your cards, tile points and cubes. The most points wins.</source>
        <translation>Tel na negen rondes je kaarten, tegelpunten en blokjes op. Wie de meeste punten heeft, wint.</translation>
    </message>
    <message>
        <source>Can a cube buy a roll?</source>
        <translation>Koop je met een blokje een worp?</translation>
    </message>
    <message>
        <source>Cubes change a die</source>
        <translation>Blokjes veranderen een steen</translation>
    </message>
    <message>
        <source>Each round, a bonus tile goes above a column, and the best marker in that column takes it. It gives cubes or points, or throws away your minus cards.</source>
        <translation>Elke ronde komt er een bonustegel boven een kolom, en de beste fiche in die kolom wint hem. Hij geeft blokjes of punten, of verlost je van je minkaarten.</translation>
    </message>
    <message>
        <source>Lay a card as a prize</source>
        <translation>Leg een kaart als prijs</translation>
    </message>
    <message>
        <source>One marker, or two?</source>
        <translation>Eén fiche, of twee?</translation>
    </message>
    <message>
        <source>Our summary of the rules says once that each player places two markers, but everywhere else it describes one. So we play with one.</source>
        <translation>Onze samenvatting van de regels zegt één keer dat iedereen twee fiches legt, maar beschrijft er overal elders één. Daarom spelen we met één fiche.</translation>
    </message>
    <message>
        <source>Place your marker</source>
        <translation>Leg je fiche</translation>
    </message>
    <message>
        <source>Reviews of the boxed game report that you may pay a cube to reroll once more. Our summary of the rules does not say so, so that is off unless you turn it on.</source>
        <translation>Volgens recensies van het spel in de doos mag je een blokje betalen om nog eens te gooien. Onze samenvatting van de regels zegt dat niet, dus het staat uit tenzij je het aanzet.</translation>
    </message>
    <message>
        <source>Roll five dice. Keep those you like and reroll the rest, twice at most. You may stop early, or reroll a die that you kept.</source>
        <translation>Gooi vijf dobbelstenen. Houd wat je wilt en gooi de rest opnieuw, hoogstens twee keer. Je mag eerder stoppen, of een steen die je hield toch opnieuw gooien.</translation>
    </message>
    <message>
        <source>Roll up to three times</source>
        <translation>Gooi tot drie keer</translation>
    </message>
    <message>
        <source>Share out the cards</source>
        <translation>Verdeel de kaarten</translation>
    </message>
    <message>
        <source>Spend them with care: each cube you still have at the end is a point.</source>
        <translation>Wees er zuinig op: elk blokje dat je aan het eind nog hebt, is een punt.</translation>
    </message>
    <message>
        <source>The card 1 gives you a fourth roll. The card 2 lets you start again, once.</source>
        <translation>Kaart 1 geeft je een vierde worp. Met kaart 2 mag je één keer opnieuw beginnen.</translation>
    </message>
    <message>
        <source>The card you lay is no longer yours: it goes to whoever wins it with the dice!</source>
        <translation>De kaart die je legt, is niet meer van jou: iedereen kan die met de dobbelstenen winnen!</translation>
    </message>
    <message>
        <source>The strongest roll takes the highest card, the second takes the next, and so on.</source>
        <translation>De sterkste worp krijgt de hoogste kaart, de tweede de volgende, enzovoort.</translation>
    </message>
    <message>
        <source>The weakest roll takes every minus card.</source>
        <translation>De zwakste worp krijgt alle minkaarten.</translation>
    </message>
    <message>
        <source>Tiles, and the end</source>
        <translation>Tegels en het einde</translation>
    </message>
    <message>
        <source>With two, everyone rolls a second time without laying a card, and your better marker counts. Either marker can win a tile.</source>
        <translation>Met twee fiches gooit iedereen een tweede keer zonder een kaart te leggen, en je beste fiche telt. Beide fiches kunnen een tegel winnen.</translation>
    </message>
    <message>
        <source>You have nine cards, worth from −1 to 7 points, and hold three at a time. In each of the nine rounds you lay one face up.</source>
        <translation>Je hebt negen puntenkaarten, van −1 tot 7, en houdt er steeds drie in je hand. In elk van de negen rondes leg je er één open.</translation>
    </message>
    <message>
        <source>You start with five action cubes. After any roll, each cube you spend moves one die up or down by 1.</source>
        <translation>Je begint met vijf actieblokjes. Na elke worp maakt elk blokje dat je inzet één dobbelsteen 1 hoger of lager.</translation>
    </message>
    <message>
        <source>Your marker goes on the square that your dice make. A higher row is always stronger. Five different numbers are a miss: there are no straights.</source>
        <translation>Je fiche gaat op het vakje dat bij je worp hoort. Een hogere rij is altijd sterker. Vijf verschillende getallen is mis: straten tellen niet.</translation>
    </message>
    <message>
        <source>a 6 does not turn into a 1, unless you choose that option.</source>
        <translation>een 6 wordt geen 1, tenzij je die optie kiest.</translation>
    </message>
    <message>
        <source>the first player is drawn by lot. After that, the strongest starts the next round.</source>
        <translation>het lot bepaalt wie begint. Daarna begint de sterkste de volgende ronde.</translation>
    </message>
    <message>
        <source>the tiles’ values. A tile that nobody takes stays for later, and a tie at the end is shared.</source>
        <translation>de waarden van de tegels. Een tegel die niemand wint blijft liggen, en bij gelijkspel deel je de winst.</translation>
    </message>
    <message>
        <source>which of those two cards has which ability.</source>
        <translation>welke van die twee kaarten wat doet.</translation>
    </message>
    <message>
        <source>within a row, the higher number wins. Two pairs count by the higher pair, and a full house by its three. On the same square, the later marker wins.</source>
        <translation>binnen een rij wint het hoogste getal. Bij twee paar telt het hoogste paar, bij full house de drie gelijke. Op hetzelfde vakje wint de laatst gelegde fiche.</translation>
    </message>
</context>
<context>
    <name>PashaSetup</name>
    <message>
        <source>A cube buys one more roll</source>
        <translation>Een extra worp voor een blokje</translation>
    </message>
    <message>
        <source>A cube can turn 6 into 1, and back</source>
        <translation>Een blokje maakt van 6 een 1, en omgekeerd</translation>
    </message>
    <message>
        <source>Allow the coach</source>
        <translation>De coach mag helpen</translation>
    </message>
    <message>
        <source>Edit this file in a text editor, and new games will use it. Delete it to go back.</source>
        <translation>Pas dit bestand aan in een teksteditor; nieuwe potjes gebruiken het dan. Verwijder het om de gewone waarden terug te krijgen.</translation>
    </message>
    <message>
        <source>Hide hands behind the curtain</source>
        <translation>Kaarten achter het gordijn</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translation>Hoe spelen jullie?</translation>
    </message>
    <message>
        <source>Match the cards and tiles to my box</source>
        <translation>Kaarten en tegels zoals in mijn doos</translation>
    </message>
    <message>
        <source>New to Pasha? One short round shows you how to play.</source>
        <translation>Nog nooit Pasha gespeeld? In één korte ronde leer je het.</translation>
    </message>
    <message>
        <source>Rule options</source>
        <translation>Varianten</translation>
    </message>
    <message>
        <source>The earlier marker wins a stack</source>
        <translation>Zelfde vakje: de eerste fiche wint</translation>
    </message>
    <message>
        <source>Two markers each round</source>
        <translation>Twee fiches per ronde</translation>
    </message>
    <message>
        <source>We roll our own dice</source>
        <translation>We gooien met eigen dobbelstenen</translation>
    </message>
    <message>
        <source>Your own cards and tiles</source>
        <translation>Je eigen kaarten en tegels</translation>
    </message>
</context>
<context>
    <name>PashaSlip</name>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>A sound when it is my turn</source>
        <translation>Een geluid als ik aan de beurt ben</translation>
    </message>
    <message>
        <source>Another phone has taken over your seat.</source>
        <translation>Een andere telefoon heeft je plaats overgenomen.</translation>
    </message>
    <message>
        <source>Ask whoever is at the computer to let in number {number}.</source>
        <translation>Vraag aan wie bij de computer zit om nummer {number} toe te laten.</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Kiest</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Computer players cannot hear. Type your clue.</source>
        <translation>Computers kunnen niet horen. Typ je hint.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>For you: {prizes}.</source>
        <translation>Voor jou: {prizes}.</translation>
    </message>
    <message>
        <source>Has a phone</source>
        <translation>Heeft al een telefoon</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>Hallo, {name}!</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Meedoen</translation>
    </message>
    <message>
        <source>Keep this page: it wakes up when the game goes on.</source>
        <translation>Laat deze pagina open: zodra het potje verdergaat, zie je het hier.</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <translation>Kijk naar het grote scherm!</translation>
    </message>
    <message>
        <source>Looking for the table… Is the game open on the computer, and this phone on the same Wi-Fi?</source>
        <translation>Op zoek naar de tafel… Staat het spel open op de computer, en zit deze telefoon op dezelfde wifi?</translation>
    </message>
    <message>
        <source>Not listed? The game has begun, so ask at the computer.</source>
        <translation>Sta je er niet bij? Het potje is al begonnen: vraag het aan wie bij de computer zit.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Op tafel</translation>
    </message>
    <message>
        <source>One partner gives a card, and the other will vote.</source>
        <translation>De ene partner geeft een kaart, de andere stemt straks.</translation>
    </message>
    <message>
        <source>Pick your rabbit.</source>
        <translation>Kies je konijn.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Nog een keer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Someone is using the computer…</source>
        <translation>Iemand is bezig op de computer…</translation>
    </message>
    <message>
        <source>Tell the computer whose card is whose.</source>
        <translation>Geef op de computer aan van wie elke kaart is.</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Dat ben ik niet</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Dat is niet de code op het grote scherm.</translation>
    </message>
    <message>
        <source>That turn was called off.</source>
        <translation>Die beurt is afgebroken.</translation>
    </message>
    <message>
        <source>The computer could not save that move. Look at the big screen.</source>
        <translation>De computer kon die zet niet opslaan. Kijk op het grote scherm.</translation>
    </message>
    <message>
        <source>The computer did not understand. Reload this page.</source>
        <translation>De computer begreep dat niet. Laad deze pagina opnieuw.</translation>
    </message>
    <message>
        <source>The game has moved on meanwhile.</source>
        <translation>Het potje is intussen verdergegaan.</translation>
    </message>
    <message>
        <source>The storyteller’s card was number {number}.</source>
        <translation>De kaart van de verteller was nummer {number}.</translation>
    </message>
    <message>
        <source>The table did not give you that seat.</source>
        <translation>Je hebt die plaats niet gekregen.</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>De tafel is gesloten</translation>
    </message>
    <message>
        <source>The table has gone on. Take your time.</source>
        <translation>Het potje gaat al verder, maar kijk gerust nog even.</translation>
    </message>
    <message>
        <source>The table is waiting for you.</source>
        <translation>De anderen wachten op jou.</translation>
    </message>
    <message>
        <source>Then pick the numbers that came up.</source>
        <translation>Tik daarna de ogen aan die je gooide.</translation>
    </message>
    <message>
        <source>This phone cannot do that.</source>
        <translation>Dat kan niet met deze telefoon.</translation>
    </message>
    <message>
        <source>This phone is resting</source>
        <translation>Deze telefoon staat even op pauze</translation>
    </message>
    <message>
        <source>This phone was taken off its seat at the computer.</source>
        <translation>Iemand aan de computer heeft deze telefoon afgemeld.</translation>
    </message>
    <message>
        <source>This turn: {points}</source>
        <translation>Deze beurt: {points}</translation>
    </message>
    <message>
        <source>Too many tries. Wait half a minute.</source>
        <translation>Te vaak geprobeerd. Wacht een halve minuut.</translation>
    </message>
    <message>
        <source>Type the code that the big screen shows.</source>
        <translation>Typ de code die op het grote scherm staat.</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>Welkom aan tafel</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Wie ben jij?</translation>
    </message>
    <message>
        <source>You take nothing this round.</source>
        <translation>Je krijgt deze ronde niets.</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Je kaarten</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>Jouw beurt!</translation>
    </message>
    <message>
        <source>no points this time</source>
        <translation>deze keer geen punten</translation>
    </message>
    <message>
        <source>{name} is not playing on it just now.</source>
        <translation>{name} speelt er nu niet op.</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} is aan de beurt</translation>
    </message>
    <message>
        <source>{name} took back the clue. Everyone has their cards back.</source>
        <translation>{name} heeft de hint teruggenomen. Iedereen krijgt de eigen kaarten terug.</translation>
    </message>
</context>
<context>
    <name>PhoneLobby</name>
    <message>
        <source>Already at the table</source>
        <translation>Al aan tafel</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Mijn naam wijzigen</translation>
    </message>
    <message>
        <source>Choose your rabbit</source>
        <translation>Kies je konijn</translation>
    </message>
    <message>
        <source>Keep this page open: the game begins soon.</source>
        <translation>Houd deze pagina open: het potje begint zo.</translation>
    </message>
    <message>
        <source>Played here before?</source>
        <translation>Hier al eens gespeeld?</translation>
    </message>
    <message>
        <source>That rabbit is taken. Choose another.</source>
        <translation>Dat konijn is al van iemand. Kies een ander.</translation>
    </message>
    <message>
        <source>The table is full. Whoever is at the computer can free a seat.</source>
        <translation>De tafel is vol. Wie aan de computer zit, kan een plaats vrijmaken.</translation>
    </message>
    <message>
        <source>You are in, {name}!</source>
        <translation>Je doet mee, {name}!</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Je naam</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>A guest or hotel Wi-Fi often keeps devices apart. Use the main one, or a phone’s hotspot.</source>
        <translation>Wifi voor gasten of in een hotel houdt toestellen vaak gescheiden. Neem het hoofdnetwerk of de hotspot van een telefoon.</translation>
    </message>
    <message>
        <source>A seat can change at any moment, and keeps its cards.</source>
        <translation>Je kunt altijd wisselen, en je houdt je kaarten.</translation>
    </message>
    <message>
        <source>Check that the phone shows number {number}.</source>
        <translation>Controleer of de telefoon nummer {number} toont.</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code: {code}</translation>
    </message>
    <message>
        <source>DixitDesk cannot use the address {address} ({detail}).</source>
        <translation>DixitDesk kan het adres {address} niet gebruiken ({detail}).</translation>
    </message>
    <message>
        <source>Forget this phone</source>
        <translation>Deze telefoon vergeten</translation>
    </message>
    <message>
        <source>Go back to the phone</source>
        <translation>Terug naar de telefoon</translation>
    </message>
    <message>
        <source>If Windows asks about DixitDesk or Python, choose “Allow”, or no phone gets through.</source>
        <translation>Vraagt Windows iets over DixitDesk of Python, kies dan “Toestaan”. Anders kan geen enkele telefoon verbinding maken.</translation>
    </message>
    <message>
        <source>If the firewall’s question was refused, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”, and tick both boxes for DixitDesk or Python.</source>
        <translation>Is de vraag van de firewall geweigerd? Open Windows-beveiliging, dan “Firewall- en netwerkbeveiliging”, dan “Een app toegang geven via de firewall”, en vink beide vakjes aan bij DixitDesk of Python.</translation>
    </message>
    <message>
        <source>Its player can pick a rabbit again.</source>
        <translation>De speler kan opnieuw een konijn kiezen.</translation>
    </message>
    <message>
        <source>Leave it so</source>
        <translation>Zo laten</translation>
    </message>
    <message>
        <source>Let in number {number}</source>
        <translation>Nummer {number} toelaten</translation>
    </message>
    <message>
        <source>Network: {name}</source>
        <translation>Netwerk: {name}</translation>
    </message>
    <message>
        <source>No connection?</source>
        <translation>Geen verbinding?</translation>
    </message>
    <message>
        <source>No phone has come through yet</source>
        <translation>Er is nog geen telefoon verbonden</translation>
    </message>
    <message>
        <source>Nothing goes to the internet. What crosses your own network is not encrypted.</source>
        <translation>Er gaat niets naar het internet. Wat over je eigen netwerk gaat, is niet versleuteld.</translation>
    </message>
    <message>
        <source>On another network, every phone must join again.</source>
        <translation>Op een ander netwerk moet elke telefoon zich opnieuw aanmelden.</translation>
    </message>
    <message>
        <source>On the computer</source>
        <translation>Op de computer</translation>
    </message>
    <message>
        <source>On the phone</source>
        <translation>Op de telefoon</translation>
    </message>
    <message>
        <source>Phone asleep</source>
        <translation>Telefoon in slaapstand</translation>
    </message>
    <message>
        <source>Phones cannot be used</source>
        <translation>Telefoons gebruiken lukt niet</translation>
    </message>
    <message>
        <source>Pick your rabbit on your phone, then confirm here. The others use the curtain.</source>
        <translation>Kies je konijn op je telefoon en bevestig hier. De anderen gebruiken het gordijn.</translation>
    </message>
    <message>
        <source>Play on the computer instead</source>
        <translation>Liever op de computer spelen</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>QR-code</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Weigeren</translation>
    </message>
    <message>
        <source>Scan this with the phone’s camera</source>
        <translation>Scan dit met je telefoon</translation>
    </message>
    <message>
        <source>That phone no longer asks for this seat</source>
        <translation>Die telefoon vraagt niet meer om deze plaats</translation>
    </message>
    <message>
        <source>The address has changed. Scan the new code.</source>
        <translation>Het adres is veranderd. Scan de nieuwe code.</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer, with no VPN.</source>
        <translation>De telefoon moet op dezelfde wifi zitten als deze computer, zonder VPN.</translation>
    </message>
    <message>
        <source>The phone that had this seat will lose it.</source>
        <translation>De telefoon die deze plaats had, raakt die kwijt.</translation>
    </message>
    <message>
        <source>The phones must join again</source>
        <translation>De telefoons moeten zich opnieuw aanmelden</translation>
    </message>
    <message>
        <source>The phones will not be remembered</source>
        <translation>De telefoons worden niet onthouden</translation>
    </message>
    <message>
        <source>This computer is no longer on that network.</source>
        <translation>Deze computer zit niet meer op dat netwerk.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the phones’ Wi-Fi.</source>
        <translation>Deze computer zit op geen enkel netwerk. Verbind hem met de wifi van de telefoons.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let DixitDesk or Python in.</source>
        <translation>De firewall van deze computer moet DixitDesk of Python toelaten.</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Verder zonder telefoons</translation>
    </message>
    <message>
        <source>Which network are the phones on?</source>
        <translation>Op welk netwerk zitten de telefoons?</translation>
    </message>
    <message>
        <source>Who plays on a phone?</source>
        <translation>Wie speelt op een telefoon?</translation>
    </message>
    <message>
        <source>Windows may ask for permission</source>
        <translation>Windows vraagt misschien om toestemming</translation>
    </message>
    <message>
        <source>or type this in its browser</source>
        <translation>of typ dit in je browser</translation>
    </message>
    <message>
        <source>{name} plays on a phone</source>
        <translation>{name} speelt op een telefoon</translation>
    </message>
    <message>
        <source>{name} plays on the computer</source>
        <translation>{name} speelt op de computer</translation>
    </message>
    <message>
        <source>{name} wants to play on a phone</source>
        <translation>{name} wil op een telefoon spelen</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Choose photos</source>
        <translation>Kies foto’s</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder</translation>
    </message>
    <message>
        <source>From a phone</source>
        <translation>Via je telefoon</translation>
    </message>
    <message>
        <source>It is on the computer.</source>
        <translation>De foto is ontvangen.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Lay them a little apart on a plain table. Photograph them from above, without flash.</source>
        <translation>Leg ze iets uit elkaar op een effen tafel. Fotografeer ze van bovenaf, zonder flits.</translation>
    </message>
    <message>
        <source>Photo {number}</source>
        <translation>Foto {number}</translation>
    </message>
    <message>
        <source>Photograph your cards</source>
        <translation>Fotografeer je kaarten</translation>
    </message>
    <message>
        <source>Send photos from a phone</source>
        <translation>Foto’s sturen via je telefoon</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Versturen…</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Maak een foto</translation>
    </message>
    <message>
        <source>Take another photo</source>
        <translation>Maak nog een foto</translation>
    </message>
    <message>
        <source>Take more, or check the cards on the computer.</source>
        <translation>Maak er nog meer, of controleer de kaarten op de computer.</translation>
    </message>
    <message>
        <source>That is not the code on the computer. Type it, or scan the QR code again.</source>
        <translation>Dat is niet de code op de computer. Typ die, of scan de QR-code opnieuw.</translation>
    </message>
    <message>
        <source>The computer cannot read HEIC photos. Set the camera to JPEG, and take it again.</source>
        <translation>De computer kan geen HEIC-foto’s lezen. Zet de camera op JPEG en maak de foto opnieuw.</translation>
    </message>
    <message>
        <source>The computer could not store it. Its disk may be full.</source>
        <translation>De computer kon de foto niet opslaan. Misschien is de schijf vol.</translation>
    </message>
    <message>
        <source>The computer does not answer. Check the Wi-Fi, and that its Cards screen is still open.</source>
        <translation>De computer antwoordt niet. Controleer de wifi, en kijk of het scherm “Kaarten” daar nog openstaat.</translation>
    </message>
    <message>
        <source>The computer takes {most} photos at a time. Add their cards, leave the Cards screen, and begin again.</source>
        <translation>De computer kan {most} foto’s per keer aan. Voeg die kaarten toe, verlaat het scherm “Kaarten” en begin opnieuw.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or AVIF photo.</source>
        <translation>Dit is geen JPEG-, PNG-, WebP- of AVIF-foto.</translation>
    </message>
    <message>
        <source>This photo is larger than {megabytes} MB. Choose a smaller size.</source>
        <translation>Deze foto is groter dan {megabytes} MB. Kies een kleiner formaat.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute.</source>
        <translation>Te veel foute codes. Wacht een halve minuut.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows.</source>
        <translation>Typ de code die op de computer staat.</translation>
    </message>
    <message>
        <source>Use the network {name}</source>
        <translation>Gebruik het netwerk {name}</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>Wachten…</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>A change counts from the next round that you seat.</source>
        <translation>Een wijziging geldt vanaf de volgende ronde die je indeelt.</translation>
    </message>
    <message>
        <source>A game ends</source>
        <translation>Einde van een potje</translation>
    </message>
    <message>
        <source>About {duration} to play: from now, until {time}.</source>
        <translation>Duurt ongeveer {duration}: begin je nu, dan ben je rond {time} klaar.</translation>
    </message>
    <message>
        <source>Final A plays for the top places, final B for the next, and so on.</source>
        <translation>In finale A gaat het om de hoogste plaatsen, in B om de volgende, enzovoort.</translation>
    </message>
    <message>
        <source>Final tables</source>
        <translation>Finaletafels</translation>
    </message>
    <message>
        <source>From the first at a table down, such as 10 6 3 1. Leave it empty for 100 to 0. It also counts for the rounds already played.</source>
        <translation>Vanaf de eerste plaats aan een tafel, zoals 10 6 3 1. Laat leeg voor 100 tot 0. Het geldt ook voor de rondes die al gespeeld zijn.</translation>
    </message>
    <message>
        <source>Game · {round}</source>
        <translation>Spel · {round}</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Meer opties</translation>
    </message>
    <message>
        <source>No final</source>
        <translation>Geen finale</translation>
    </message>
    <message>
        <source>No semi-finals</source>
        <translation>Geen halve finales</translation>
    </message>
    <message>
        <source>Points for each place</source>
        <translation>Punten per plaats</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Tijd per ronde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Indeling</translation>
    </message>
    <message>
        <source>Tables with a box</source>
        <translation>Tafels met een speldoos</translation>
    </message>
    <message>
        <source>The best of each table go on to the final.</source>
        <translation>De besten van elke tafel gaan naar de finale.</translation>
    </message>
    <message>
        <source>The others play during the final</source>
        <translation>De anderen spelen tijdens de finale</translation>
    </message>
    <message>
        <source>Time for it all</source>
        <translation>Beschikbare tijd</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>Wat heb je?</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Jouw opzet</translation>
    </message>
    <message>
        <source>“Meet new people” repeats as few meetings as possible. “Swiss” seats players of like standing together, and avoids repeats among near equals.</source>
        <translation>Bij “Steeds nieuwe mensen” treffen spelers elkaar zo weinig mogelijk opnieuw. “Zwitsers” zet spelers met ongeveer evenveel punten bij elkaar, liefst zonder herhalingen.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>All their games will count for {other}. This cannot be undone.</source>
        <translation>Al die potjes tellen dan voor {other}. Dit kun je niet ongedaan maken.</translation>
    </message>
    <message>
        <source>Are {name} and {other} the same person?</source>
        <translation>Zijn {name} en {other} dezelfde persoon?</translation>
    </message>
    <message>
        <source>Choose that name, and the two records become one.</source>
        <translation>Kies die naam, dan worden de twee pagina’s samengevoegd.</translation>
    </message>
    <message>
        <source>Counting the games…</source>
        <translation>De potjes worden geteld…</translation>
    </message>
    <message>
        <source>Favourite cards</source>
        <translation>Lievelingskaarten</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergeten</translation>
    </message>
    <message>
        <source>Forget for good</source>
        <translation>Voorgoed vergeten</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>{name} vergeten?</translation>
    </message>
    <message>
        <source>Has {name} played under another name?</source>
        <translation>Heeft {name} onder een andere naam gespeeld?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Samenvoegen</translation>
    </message>
    <message>
        <source>Most often told or voted for</source>
        <translation>Het vaakst verteld of gekozen</translation>
    </message>
    <message>
        <source>No finished game yet</source>
        <translation>Nog geen potje uitgespeeld</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Naam wijzigen</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Dat is niet gelukt</translation>
    </message>
    <message>
        <source>The games, the album and the settings all follow.</source>
        <translation>De potjes, het album en de instellingen gaan mee.</translation>
    </message>
    <message>
        <source>There is nobody to merge with: all the others have played in the same game.</source>
        <translation>Er is niemand om mee samen te voegen: alle anderen hebben aan dezelfde tafel gespeeld.</translation>
    </message>
    <message>
        <source>This page, their own settings and the album’s turns that they told are removed for good. The games stay in Saved games, and still count for the others.</source>
        <translation>De pagina van deze speler, de eigen instellingen en de vertelde beurten in het album verdwijnen voorgoed. De potjes blijven bewaard en tellen nog mee voor de anderen.</translation>
    </message>
    <message>
        <source>Who finds my cards</source>
        <translation>Wie mij doorheeft</translation>
    </message>
    <message>
        <source>Whose cards I find</source>
        <translation>Wie ik doorheb</translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Gewonnen met {points}</translation>
    </message>
    <message>
        <source>Yes, merge them</source>
        <translation>Ja, samenvoegen</translation>
    </message>
    <message>
        <source>{found} of {chances}</source>
        <translation>{found} van {chances}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game(s)</source>
        <translation>
            <numerusform>{n} potje</numerusform>
            <numerusform>{n} potjes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} win(s)</source>
        <translation>
            <numerusform>{n} keer gewonnen</numerusform>
            <numerusform>{n} keer gewonnen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>All the decks, mixed</source>
        <translation>Alle sets door elkaar</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Terug naar het toernooi</translation>
    </message>
    <message>
        <source>Exported games</source>
        <translation>Geëxporteerde spellen</translation>
    </message>
    <message>
        <source>Go on with the game</source>
        <translation>Verder met het potje</translation>
    </message>
    <message>
        <source>On another laptop, open the saved file, play, export the game, and read it in here.</source>
        <translation>Op een andere laptop: open het bestand, speel, exporteer het potje en lees het hier in.</translation>
    </message>
    <message>
        <source>Play in the app…</source>
        <translation>In de app spelen…</translation>
    </message>
    <message>
        <source>Real cards: the app is the board</source>
        <translation>Echte kaarten: de app is het bord</translation>
    </message>
    <message>
        <source>Real dice: the app is the board</source>
        <translation>Echte dobbelstenen: de app is het bord</translation>
    </message>
    <message>
        <source>Save it for another laptop</source>
        <translation>Opslaan voor een andere laptop</translation>
    </message>
    <message>
        <source>Take the scores from the game</source>
        <translation>Scores uit het potje overnemen</translation>
    </message>
    <message>
        <source>The game was not read in</source>
        <translation>Het potje is niet ingelezen</translation>
    </message>
    <message>
        <source>The whole game on this computer</source>
        <translation>Het hele potje op deze computer</translation>
    </message>
</context>
<context>
    <name>Preflight</name>
    <message>
        <source>DixitDesk needs system libraries that are missing: {libraries}
On Debian or Ubuntu, run: {command}</source>
        <translation>DixitDesk mist een paar systeembibliotheken: {libraries}
Voer op Debian of Ubuntu dit uit: {command}</translation>
    </message>
    <message>
        <source>DixitDesk needs these system packages: {packages}
Install them now with sudo? [Y/n]</source>
        <translation>DixitDesk heeft deze systeempakketten nodig: {packages}
Wil je ze nu installeren met sudo? [J/n]</translation>
    </message>
    <message>
        <source>Installing system packages that DixitDesk needs: {packages}</source>
        <translation>De systeempakketten die DixitDesk nodig heeft, worden geïnstalleerd: {packages}</translation>
    </message>
    <message>
        <source>PySide6 is not installed. Start DixitDesk with packaging/launch.py.</source>
        <translation>PySide6 is niet geïnstalleerd. Start DixitDesk met packaging/launch.py.</translation>
    </message>
    <message>
        <source>Qt cannot start on this system: {detail}</source>
        <translation>Qt kan op dit systeem niet starten: {detail}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start DixitDesk from a desktop.</source>
        <translation>Er is geen scherm om een venster op te openen. Start DixitDesk vanaf een bureaublad.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Accessible table</source>
        <translation>Toegankelijke tafel</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Categorie</translation>
    </message>
    <message>
        <source>Check the list</source>
        <translation>Controleer de lijst</translation>
    </message>
    <message>
        <source>Coming or not</source>
        <translation>Komt of niet</translation>
    </message>
    <message>
        <source>E-mail, not kept</source>
        <translation>E-mail, niet bewaard</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Voornaam</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Achternaam</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Regel</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Niet gebruikt</translation>
    </message>
    <message>
        <source>One person: merge the rows</source>
        <translation>Eén persoon: samenvoegen</translation>
    </message>
    <message>
        <source>Prefix, as “van der”</source>
        <translation>Tussenvoegsel</translation>
    </message>
    <message>
        <source>Press a name to correct it, or a column’s title to say what the column holds.</source>
        <translation>Druk op een naam om die te verbeteren, of op een kolomtitel om aan te geven wat erin staat.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Opmerking</translation>
    </message>
    <message>
        <source>Same name as line {line}. Merge?</source>
        <translation>Zelfde naam als regel {line}. Samenvoegen?</translation>
    </message>
    <message numerus="yes">
        <source>Show only the %n row(s) with a remark</source>
        <translation>
            <numerusform>Toon alleen %n regel met een opmerking</numerusform>
            <numerusform>Toon alleen de %n regels met een opmerking</numerusform>
        </translation>
    </message>
    <message>
        <source>Two people: keep both</source>
        <translation>Twee personen: allebei houden</translation>
    </message>
    <message>
        <source>What does column “{title}” hold?</source>
        <translation>Wat staat er in kolom “{title}”?</translation>
    </message>
    <message>
        <source>Which column holds the names? Press its title, and say what it holds.</source>
        <translation>In welke kolom staan de namen? Druk op de titel om dat aan te geven.</translation>
    </message>
    <message>
        <source>Whole name</source>
        <translation>Volledige naam</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Accessible</source>
        <translation>Toegankelijk</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Oorkonde</translation>
    </message>
    <message>
        <source>Club or family</source>
        <translation>Club of gezin</translation>
    </message>
    <message>
        <source>Find your table</source>
        <translation>Zoek je tafel</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Pagina {page} van {pages}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Plaats</translation>
    </message>
    <message>
        <source>Plays first</source>
        <translation>Mag beginnen</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Score track</source>
        <translation>Scorespoor</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Handtekening</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Tafel {number}</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>De tafels</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Gedeelde plaats</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Toernooi</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>uitgereikt aan</translation>
    </message>
    <message>
        <source>for first place</source>
        <translation>voor de eerste plaats</translation>
    </message>
    <message>
        <source>for place {place}</source>
        <translation>voor de {place}e plaats</translation>
    </message>
    <message>
        <source>for second place</source>
        <translation>voor de tweede plaats</translation>
    </message>
    <message>
        <source>for taking part</source>
        <translation>voor deelname</translation>
    </message>
    <message>
        <source>for third place</source>
        <translation>voor de derde plaats</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>{place} out of {players}</source>
        <translation>{place} van de {players}</translation>
    </message>
    <message>
        <source>{place}, shared</source>
        <translation>{place} (gedeeld)</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>A message for the room</source>
        <translation>Een bericht voor de zaal</translation>
    </message>
    <message>
        <source>A second window, for the room. It fills a second screen if there is one, and follows every change.</source>
        <translation>Een tweede venster, voor de zaal. Het vult een tweede scherm als dat er is, en volgt elke wijziging.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Klok</translation>
    </message>
    <message>
        <source>Close the projector</source>
        <translation>De projectie stoppen</translation>
    </message>
    <message>
        <source>First names only</source>
        <translation>Alleen voornamen</translation>
    </message>
    <message>
        <source>It stays at the top of the projector until you take it away.</source>
        <translation>Het blijft bovenaan in de projectie staan tot je het weghaalt.</translation>
    </message>
    <message>
        <source>Open the projector</source>
        <translation>De projectie starten</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projectie</translation>
    </message>
    <message>
        <source>Projector · {key} for the full screen</source>
        <translation>Projectie · {key} voor volledig scherm</translation>
    </message>
    <message>
        <source>Reveal first place</source>
        <translation>Onthul de eerste plaats</translation>
    </message>
    <message>
        <source>Reveal second place</source>
        <translation>Onthul de tweede plaats</translation>
    </message>
    <message>
        <source>Reveal third place</source>
        <translation>Onthul de derde plaats</translation>
    </message>
    <message>
        <source>Show a message…</source>
        <translation>Een bericht tonen…</translation>
    </message>
    <message>
        <source>Take the message away</source>
        <translation>Het bericht weghalen</translation>
    </message>
    <message>
        <source>The finalists</source>
        <translation>De finalisten</translation>
    </message>
    <message>
        <source>Turn the pages by itself</source>
        <translation>Pagina’s vanzelf omslaan</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Welkom!</translation>
    </message>
    <message>
        <source>{round} · Find your table</source>
        <translation>{round} · Zoek je tafel</translation>
    </message>
</context>
<context>
    <name>Rabbit</name>
    <message>
        <source>blue rabbit with a triangle</source>
        <translation>blauw konijn met een driehoek</translation>
    </message>
    <message>
        <source>brown rabbit with a clover</source>
        <translation>bruin konijn met een klavertje</translation>
    </message>
    <message>
        <source>green rabbit with a diamond</source>
        <translation>groen konijn met een ruit</translation>
    </message>
    <message>
        <source>grey rabbit with a ring</source>
        <translation>grijs konijn met een ring</translation>
    </message>
    <message>
        <source>lime rabbit with a lightning bolt</source>
        <translation>limoengroen konijn met een bliksemschicht</translation>
    </message>
    <message>
        <source>orange rabbit with a cross</source>
        <translation>oranje konijn met een kruis</translation>
    </message>
    <message>
        <source>pink rabbit with a star</source>
        <translation>roze konijn met een ster</translation>
    </message>
    <message>
        <source>purple rabbit with a moon</source>
        <translation>paars konijn met een maan</translation>
    </message>
    <message>
        <source>red rabbit with a circle</source>
        <translation>rood konijn met een rondje</translation>
    </message>
    <message>
        <source>turquoise rabbit with a drop</source>
        <translation>turquoise konijn met een druppel</translation>
    </message>
    <message>
        <source>white rabbit with a heart</source>
        <translation>wit konijn met een hartje</translation>
    </message>
    <message>
        <source>yellow rabbit with a square</source>
        <translation>geel konijn met een vierkant</translation>
    </message>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}: {points}</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A backup holds at most {gigabytes} GB and {files} files.</source>
        <translation>Een back-up bevat hoogstens {gigabytes} GB en {files} bestanden.</translation>
    </message>
    <message>
        <source>A deck holds at most {most} pictures. Choose fewer files.</source>
        <translation>In een set passen hoogstens {most} afbeeldingen. Kies minder bestanden.</translation>
    </message>
    <message>
        <source>A description has at most {longest} characters.</source>
        <translation>Een beschrijving heeft hoogstens {longest} tekens.</translation>
    </message>
    <message>
        <source>A line has at most {longest} characters.</source>
        <translation>Een regel heeft hoogstens {longest} tekens.</translation>
    </message>
    <message>
        <source>A name has at most {longest} characters.</source>
        <translation>Een naam heeft hoogstens {longest} tekens.</translation>
    </message>
    <message>
        <source>A player cannot choose what chance decides.</source>
        <translation>Een speler kan niet kiezen wat het toeval bepaalt.</translation>
    </message>
    <message>
        <source>A second DixitDesk has saved in {path} meanwhile, and saving now would erase that. Export this game to a file to keep it.</source>
        <translation>Een tweede DixitDesk heeft intussen iets opgeslagen in {path}, en nu opslaan zou dat wissen. Exporteer dit potje naar een bestand om het te bewaren.</translation>
    </message>
    <message>
        <source>A table needs at least {fewest} players. Add players first.</source>
        <translation>Een tafel heeft minstens {fewest} spelers nodig. Voeg eerst spelers toe.</translation>
    </message>
    <message>
        <source>A table seats at most {largest}, so the number of tables must be at least {least}.</source>
        <translation>Een tafel heeft hoogstens {largest} plaatsen, dus het aantal tafels moet minstens {least} zijn.</translation>
    </message>
    <message>
        <source>A table seats {fewest} to {most} in this game. For {players} players, set the number of tables to {least}.</source>
        <translation>Dit spel speel je met {fewest} tot {most} per tafel. Zet het aantal tafels voor {players} spelers op {least}.</translation>
    </message>
    <message>
        <source>A table seats {fewest} to {most} in this game. For {players} players, use {least} to {greatest} tables.</source>
        <translation>Dit spel speel je met {fewest} tot {most} per tafel. Gebruik voor {players} spelers {least} tot {greatest} tafels.</translation>
    </message>
    <message>
        <source>Another program has {path} open. Close the file there and try again.</source>
        <translation>{path} is geopend in een ander programma. Sluit het bestand daar en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Another program, perhaps a second DixitDesk, is using {path}. Close it and try again.</source>
        <translation>Een ander programma, misschien een tweede DixitDesk, gebruikt {path}. Sluit het en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Columns not used: {columns}.</source>
        <translation>Niet gebruikte kolommen: {columns}.</translation>
    </message>
    <message>
        <source>Columns {first} and {second} could both hold the names. Rename or remove one.</source>
        <translation>De namen kunnen zowel in kolom {first} als in {second} staan. Hernoem of verwijder er een.</translation>
    </message>
    <message>
        <source>HEIC photos cannot be read on this computer. Save the photo as JPEG and import that.</source>
        <translation>HEIC-foto’s kunnen op deze computer niet worden gelezen. Sla de foto op als JPEG en importeer dat bestand.</translation>
    </message>
    <message>
        <source>It cannot be opened. Check that you may read it.</source>
        <translation>Openen lukt niet. Controleer of je leesrechten hebt.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Er staat geen naam.</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture.</source>
        <translation>Dit is geen afbeelding in JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP of TIFF.</translation>
    </message>
    <message>
        <source>It is not clear which column holds what in line {line}: “{text}”. Add a header row with titles such as “Name”, “First name” and “Club”, or put one name on each line.</source>
        <translation>Het is niet duidelijk wat in welke kolom staat op regel {line}: “{text}”. Voeg een kopregel toe met titels als “Naam”, “Voornaam” en “Club”, of zet één naam per regel.</translation>
    </message>
    <message>
        <source>It is packed in a way that DixitDesk cannot read. Unpack the ZIP first.</source>
        <translation>DixitDesk kan deze compressie niet lezen. Pak de ZIP eerst uit.</translation>
    </message>
    <message>
        <source>It needs a password. Unpack the ZIP first.</source>
        <translation>Hier is een wachtwoord voor nodig. Pak de ZIP eerst uit.</translation>
    </message>
    <message>
        <source>It says “{status}”.</source>
        <translation>Er staat “{status}”.</translation>
    </message>
    <message>
        <source>Line {line} has more columns than the header: “{text}”. Put quotes around a name that has a comma.</source>
        <translation>Regel {line} heeft meer kolommen dan de kopregel: “{text}”. Zet een naam met een komma tussen dubbele aanhalingstekens.</translation>
    </message>
    <message>
        <source>Line {line} holds a zero byte, so this is not a text file. Use a CSV, XLSX or ODS list.</source>
        <translation>Regel {line} bevat een nulbyte, dus dit is geen tekstbestand. Gebruik een lijst in CSV, XLSX of ODS.</translation>
    </message>
    <message>
        <source>Line {line} is read as a player: “{text}”. Remove it if it is a title.</source>
        <translation>Regel {line} wordt als speler gelezen: “{text}”. Verwijder die als het een titel is.</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark and does not close it.</source>
        <translation>Op regel {line} ontbreekt een afsluitend aanhalingsteken.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, is left out. {reason}</source>
        <translation>Regel {line}, “{text}”, is weggelaten. {reason}</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>Regel {line}: {reason}</translation>
    </message>
    <message>
        <source>Listed under “{heading}”.</source>
        <translation>Staat onder “{heading}”.</translation>
    </message>
    <message>
        <source>Move {number} breaks the rules. {reason}</source>
        <translation>Zet {number} is tegen de regels. {reason}</translation>
    </message>
    <message>
        <source>Name one kind of computer player for each of the {players} seats.</source>
        <translation>Noem voor elk van de {players} plaatsen één soort computerspeler.</translation>
    </message>
    <message>
        <source>No card was found in this photo. Lay the cards a little apart on a plain table, and photograph them whole, from above.</source>
        <translation>Er is geen kaart gevonden op deze foto. Leg de kaarten een beetje uit elkaar op een effen tafel en fotografeer ze helemaal, van bovenaf.</translation>
    </message>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Er zijn nog geen punten.</translation>
    </message>
    <message>
        <source>Not everyone has chosen yet.</source>
        <translation>Nog niet iedereen heeft gekozen.</translation>
    </message>
    <message>
        <source>On the list already.</source>
        <translation>Staat al op de lijst.</translation>
    </message>
    <message>
        <source>Same person as line {line}.</source>
        <translation>Dezelfde persoon als op regel {line}.</translation>
    </message>
    <message>
        <source>Seating the players was interrupted. Try again.</source>
        <translation>Het indelen van de tafels is onderbroken. Probeer het opnieuw.</translation>
    </message>
    <message>
        <source>Several sheets could hold the players: {sheets}. Save the right one alone, or paste its names.</source>
        <translation>De spelers kunnen op meerdere werkbladen staan: {sheets}. Sla het juiste apart op, of plak de namen ervan.</translation>
    </message>
    <message>
        <source>Someone is already called {name}. Add a letter or a nickname.</source>
        <translation>Er heet al iemand {name}. Voeg een letter of een bijnaam toe.</translation>
    </message>
    <message>
        <source>That cannot be done at this point of the turn.</source>
        <translation>Dat kan niet op dit moment van de beurt.</translation>
    </message>
    <message>
        <source>That card is not in the player’s hand.</source>
        <translation>Die speler heeft deze kaart niet in de hand.</translation>
    </message>
    <message>
        <source>The command is not right ({detail}). Try --help.</source>
        <translation>De opdracht klopt niet ({detail}). Probeer --help.</translation>
    </message>
    <message>
        <source>The data does not have the expected form ({detail}).</source>
        <translation>De gegevens hebben niet de verwachte vorm ({detail}).</translation>
    </message>
    <message>
        <source>The disk is full, so {path} cannot be written. Free some space and try again.</source>
        <translation>De schijf is vol, dus {path} kan niet worden geschreven. Maak ruimte vrij en probeer het opnieuw.</translation>
    </message>
    <message>
        <source>The file is larger than {gigabytes} GB.</source>
        <translation>Het bestand is groter dan {gigabytes} GB.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Het potje is afgelopen.</translation>
    </message>
    <message>
        <source>The header in line {line} has no column for names, only: {columns}. Call that column “Name”.</source>
        <translation>De kopregel (regel {line}) heeft geen kolom voor namen, alleen: {columns}. Noem de kolom met de namen “Naam”.</translation>
    </message>
    <message>
        <source>The line is empty.</source>
        <translation>De regel is leeg.</translation>
    </message>
    <message>
        <source>The names are taken from column {column}.</source>
        <translation>De namen komen uit kolom {column}.</translation>
    </message>
    <message>
        <source>The original picture of “{title}” is missing. Add it to the deck again first.</source>
        <translation>De oorspronkelijke afbeelding van “{title}” ontbreekt. Voeg die eerst opnieuw toe aan de set.</translation>
    </message>
    <message>
        <source>The picture has more than {megapixels} megapixels.</source>
        <translation>De afbeelding heeft meer dan {megapixels} megapixels.</translation>
    </message>
    <message>
        <source>The picture is damaged or incomplete.</source>
        <translation>De afbeelding is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>The players are taken from the sheet “{sheet}”.</source>
        <translation>De spelers komen van het werkblad “{sheet}”.</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>De printer heeft de pagina’s niet aangenomen. Controleer de printer, of sla de pagina’s op als pdf.</translation>
    </message>
    <message>
        <source>The same card is in the deck already.</source>
        <translation>Dezelfde kaart zit al in de set.</translation>
    </message>
    <message>
        <source>The same picture is in the deck already.</source>
        <translation>Dezelfde afbeelding zit al in de set.</translation>
    </message>
    <message>
        <source>The same player is seated twice.</source>
        <translation>Dezelfde speler zit twee keer aan tafel.</translation>
    </message>
    <message>
        <source>The seats and the players do not match.</source>
        <translation>De plaatsen en de spelers komen niet overeen.</translation>
    </message>
    <message>
        <source>The shuffle does not hold the right cards.</source>
        <translation>De geschudde stapel bevat niet de juiste kaarten.</translation>
    </message>
    <message>
        <source>The spreadsheet holds too much to read. Copy the players to a new one, or paste the names.</source>
        <translation>De spreadsheet bevat te veel om te lezen. Kopieer de spelers naar een nieuwe, of plak de namen.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or incomplete. Save it again, or paste the names.</source>
        <translation>De spreadsheet is beschadigd of onvolledig. Sla hem opnieuw op, of plak de namen.</translation>
    </message>
    <message>
        <source>There are more tables ({tables}) than players ({players}).</source>
        <translation>Er zijn meer tafels ({tables}) dan spelers ({players}).</translation>
    </message>
    <message>
        <source>There are no names in this list.</source>
        <translation>Er staan geen namen in deze lijst.</translation>
    </message>
    <message>
        <source>There are no pictures in {path}.</source>
        <translation>Er staan geen afbeeldingen in {path}.</translation>
    </message>
    <message>
        <source>There are no rules “{name}”. Choose from: {known}.</source>
        <translation>De regels “{name}” bestaan niet. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is already a deck called {name}.</source>
        <translation>Er is al een set die {name} heet.</translation>
    </message>
    <message>
        <source>There is no computer player “{name}”. Choose from: {known}.</source>
        <translation>De computerspeler “{name}” bestaat niet. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is no deck “{name}”. Choose from: {known}.</source>
        <translation>De set “{name}” bestaat niet. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is no game “{name}”. Choose from: {known}.</source>
        <translation>Het spel “{name}” bestaat niet. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>There is no header, so column {column} is read as the club or family.</source>
        <translation>Er is geen kopregel, dus kolom {column} wordt gelezen als club of gezin.</translation>
    </message>
    <message>
        <source>There is no header, so columns {first} and {second} are read as one name.</source>
        <translation>Er is geen kopregel, dus kolom {first} en {second} worden gelezen als één naam.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Er valt niets terug te nemen.</translation>
    </message>
    <message>
        <source>These files hold more than {gigabytes} GB. Add them in parts.</source>
        <translation>Deze bestanden zijn samen groter dan {gigabytes} GB. Voeg ze in delen toe.</translation>
    </message>
    <message>
        <source>These rules are for {fewest} to {most} players, not {players}.</source>
        <translation>Deze regels zijn voor {fewest} tot {most} spelers, niet voor {players}.</translation>
    </message>
    <message>
        <source>This game uses cards that are not on this computer. Add their deck first.</source>
        <translation>Dit potje gebruikt kaarten die niet op deze computer staan. Voeg eerst de set met die kaarten toe.</translation>
    </message>
    <message>
        <source>This is a title.</source>
        <translation>Dit is een titel.</translation>
    </message>
    <message>
        <source>This is an old Office file, or it has a password. Save it as XLSX, ODS or CSV without a password.</source>
        <translation>Dit is een oud Office-bestand, of het heeft een wachtwoord. Sla het zonder wachtwoord op als XLSX, ODS of CSV.</translation>
    </message>
    <message>
        <source>This is not a CSV, text, XLSX or ODS list of players.</source>
        <translation>Dit is geen spelerslijst in CSV, tekst, XLSX of ODS.</translation>
    </message>
    <message>
        <source>This is not a name.</source>
        <translation>Dit is geen naam.</translation>
    </message>
    <message>
        <source>This is the header.</source>
        <translation>Dit is de kopregel.</translation>
    </message>
    <message>
        <source>This list is too long. A tournament has at most {most} players.</source>
        <translation>Deze lijst is te lang. Een toernooi heeft hoogstens {most} spelers.</translation>
    </message>
    <message>
        <source>Two players have the same rabbit.</source>
        <translation>Twee spelers hebben hetzelfde konijn.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Typ een naam.</translation>
    </message>
    <message>
        <source>You unticked it.</source>
        <translation>Je hebt het vinkje weggehaald.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({detail}).</source>
        <translation>{path} kan niet worden gelezen ({detail}).</translation>
    </message>
    <message>
        <source>{path} cannot be written ({detail}).</source>
        <translation>{path} kan niet worden geschreven ({detail}).</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only.</source>
        <translation>{path} kan niet worden geschreven: het bestand of de map is alleen-lezen.</translation>
    </message>
    <message>
        <source>{path} comes from a newer DixitDesk, and has been left as it is. Update the app to open it.</source>
        <translation>{path} komt van een nieuwere DixitDesk en is niet gewijzigd. Werk de app bij om het te openen.</translation>
    </message>
    <message>
        <source>{path} does not exist.</source>
        <translation>{path} bestaat niet.</translation>
    </message>
    <message>
        <source>{path} is a damaged or incomplete ZIP file.</source>
        <translation>{path} is een beschadigd of onvolledig ZIP-bestand.</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} is een map, geen bestand.</translation>
    </message>
    <message>
        <source>{path} is damaged or incomplete. Copy it again, or use another.</source>
        <translation>{path} is beschadigd of onvolledig. Kopieer het opnieuw, of gebruik een ander bestand.</translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it is. {reason}</source>
        <translation>{path} is beschadigd en is niet gewijzigd. {reason}</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes} MB, the most that DixitDesk reads.</source>
        <translation>{path} is groter dan {megabytes} MB, en meer leest DixitDesk niet.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk backup.</source>
        <translation>{path} is geen back-up van DixitDesk.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk game.</source>
        <translation>{path} is geen opgeslagen spel van DixitDesk.</translation>
    </message>
    <message>
        <source>{players} players are called {name}. Each gets a club or a number after the name.</source>
        <translation>{players} spelers heten {name}. Ze krijgen een club of een nummer achter hun naam.</translation>
    </message>
    <message>
        <source>{players} players do not fit at tables of {fewest} to {most}. It works with {fewer} or {more} players.</source>
        <translation>{players} spelers passen niet aan tafels van {fewest} tot {most}. Met {fewer} of {more} spelers lukt het wel.</translation>
    </message>
    <message>
        <source>{players} players must stay at table {table}, which seats {seats}. Pin some of them to another table.</source>
        <translation>{players} spelers moeten aan tafel {table} blijven, waar plaats is voor {seats}. Geef een paar van hen een andere vaste tafel.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>“{key}” staat er twee keer.</translation>
    </message>
    <message>
        <source>“{option}” must be between {lowest} and {highest}.</source>
        <translation>“{option}” moet tussen {lowest} en {highest} liggen.</translation>
    </message>
    <message>
        <source>“{player}” is not one of the players.</source>
        <translation>“{player}” is niet een van de spelers.</translation>
    </message>
    <message>
        <source>“{text}” has a letter that cannot be read. Correct it, or save the list as UTF-8.</source>
        <translation>In “{text}” staat een onleesbare letter. Verbeter die, of sla de lijst op als UTF-8.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A language for {name}</source>
        <translation>Een taal voor {name}</translation>
    </message>
    <message>
        <source>A rabbit for {name}</source>
        <translation>Een konijn voor {name}</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Speler toevoegen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>Hoe goed speelt {name}?</translation>
    </message>
    <message>
        <source>If someone else has it, you swap.</source>
        <translation>Heeft iemand anders het al, dan ruilen jullie.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Naam</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Hulp</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Speler {number}</translation>
    </message>
    <message>
        <source>Player {number}: {action}</source>
        <translation>Speler {number}: {action}</translation>
    </message>
    <message>
        <source>The app speaks it whenever this player has the controls.</source>
        <translation>De app gebruikt die taal zodra deze speler aan de beurt is.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Wie speelt er mee?</translation>
    </message>
    <message>
        <source>language</source>
        <translation>taal</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>move up a seat</source>
        <translation>een plaats omhoog</translation>
    </message>
    <message>
        <source>name</source>
        <translation>naam</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>verwijderen</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Got it!</source>
        <translation>Begrepen!</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Huisregel: {rule}</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>Zo speel je {game}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Vorige</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Cannot be read</source>
        <translation>Onleesbaar</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Verder spelen</translation>
    </message>
    <message>
        <source>Delete it for good</source>
        <translation>Voorgoed verwijderen</translation>
    </message>
    <message>
        <source>Delete the game of {date}</source>
        <translation>Het potje van {date} verwijderen</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Dit potje verwijderen?</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Afgelopen</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Bewaren</translation>
    </message>
    <message>
        <source>No games yet. Every game is saved here as you play.</source>
        <translation>Nog geen opgeslagen spellen. Elk potje wordt hier bewaard terwijl je speelt.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Opgeslagen spellen</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Meer tonen</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>Het potje is niet verwijderd</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>1. Lay them out</source>
        <translation>1. Leg ze neer</translation>
    </message>
    <message>
        <source>2. Take a photo</source>
        <translation>2. Maak een foto</translation>
    </message>
    <message>
        <source>3. Play with them</source>
        <translation>3. Speel ermee</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Een nieuwe set</translation>
    </message>
    <message>
        <source>About 12 cards on a plain table, a finger apart.</source>
        <translation>Zo’n 12 kaarten op een effen tafel, met een vinger ertussen.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s)</source>
        <translation>
            <numerusform>%n kaart toevoegen</numerusform>
            <numerusform>%n kaarten toevoegen</numerusform>
        </translation>
    </message>
    <message>
        <source>Add it anyway</source>
        <translation>Toch toevoegen</translation>
    </message>
    <message>
        <source>Another photo shows this card too.</source>
        <translation>Deze kaart staat ook op een andere foto.</translation>
    </message>
    <message>
        <source>Blurred</source>
        <translation>Wazig</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Hoek linksonder</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Hoek rechtsonder</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Kaart {number}</translation>
    </message>
    <message>
        <source>Check your cards</source>
        <translation>Kijk je kaarten na</translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation>Foto’s kiezen</translation>
    </message>
    <message>
        <source>Click on a corner of the card, and the nearest ring goes there.</source>
        <translation>Klik op een hoek van de kaart: de dichtstbijzijnde ring gaat erheen.</translation>
    </message>
    <message>
        <source>Click on the card that was missed, or move the outline with the arrows.</source>
        <translation>Klik op de gemiste kaart, of verplaats het kader met de pijltjes.</translation>
    </message>
    <message>
        <source>Deck: {name}</source>
        <translation>Set: {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Drawings and flatbed scans work too. The cards stay on this computer, for your private use.</source>
        <translation>Tekeningen en scans werken ook. De kaarten blijven op deze computer, voor eigen gebruik.</translation>
    </message>
    <message>
        <source>Each card is cut out and straightened for you.</source>
        <translation>Elke kaart wordt voor je uitgeknipt en rechtgezet.</translation>
    </message>
    <message>
        <source>From above, without flash. Then do the next 12.</source>
        <translation>Van bovenaf, zonder flits. Daarna de volgende 12.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Glans</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Heb je al</translation>
    </message>
    <message>
        <source>It is blurred. Add a sharper photo of it, which will take its place.</source>
        <translation>Deze kaart is wazig. Voeg een scherpere foto toe om die te vervangen.</translation>
    </message>
    <message>
        <source>Keep the photos whole</source>
        <translation>De foto’s heel laten</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>Weglaten</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Toch weggaan</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Niet mee</translation>
    </message>
    <message>
        <source>Light shines on it. Add a photo away from the lamp, which will take its place.</source>
        <translation>Het licht weerkaatst op deze kaart. Voeg een nieuwe foto toe, verder van de lamp.</translation>
    </message>
    <message>
        <source>Looking for cards…</source>
        <translation>Kaarten zoeken…</translation>
    </message>
    <message>
        <source>Missed card</source>
        <translation>Gemiste kaart</translation>
    </message>
    <message>
        <source>More photos</source>
        <translation>Meer foto’s</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Omlaag verplaatsen</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Naar links verplaatsen</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Naar rechts verplaatsen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Omhoog verplaatsen</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Volgende foto</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Geen kaart</translation>
    </message>
    <message>
        <source>No card was found. Lay the cards a finger apart on a plain table of another colour, and photograph them whole, from above.</source>
        <translation>Er is geen kaart gevonden. Leg de kaarten met een vinger ertussen op een effen tafel in een andere kleur, en fotografeer ze helemaal, van bovenaf.</translation>
    </message>
    <message>
        <source>No cards to add</source>
        <translation>Geen kaarten om toe te voegen</translation>
    </message>
    <message>
        <source>No photos were added</source>
        <translation>Er zijn geen foto’s toegevoegd</translation>
    </message>
    <message>
        <source>Our cards</source>
        <translation>Onze kaarten</translation>
    </message>
    <message>
        <source>Photo {number} of {count}</source>
        <translation>Foto {number} van {count}</translation>
    </message>
    <message>
        <source>Photograph your cards</source>
        <translation>Je kaarten fotograferen</translation>
    </message>
    <message>
        <source>Pick a card to correct it or leave it out.</source>
        <translation>Kies een kaart om die te verbeteren of weg te laten.</translation>
    </message>
    <message>
        <source>Press it, move it with the arrow keys, and press it again.</source>
        <translation>Druk erop, verplaats hem met de pijltjes en druk er opnieuw op.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Vorige foto</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Deze foto weghalen</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Blijven</translation>
    </message>
    <message>
        <source>The cards were not added</source>
        <translation>De kaarten zijn niet toegevoegd</translation>
    </message>
    <message>
        <source>These cards are not added yet</source>
        <translation>Deze kaarten zijn nog niet toegevoegd</translation>
    </message>
    <message>
        <source>This card is in the deck already.</source>
        <translation>Deze kaart zit al in de set.</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Hoek linksboven</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Hoek rechtsboven</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Draaien</translation>
    </message>
    <message>
        <source>Turn all</source>
        <translation>Alles draaien</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>Dubbel</translation>
    </message>
    <message>
        <source>Which deck do they go into?</source>
        <translation>In welke set komen ze?</translation>
    </message>
    <message>
        <source>You can check {most} photos at a time. Add them in parts.</source>
        <translation>Je kunt {most} foto’s tegelijk nakijken. Voeg ze in delen toe.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Code for phones</source>
        <translation>Code voor telefoons</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Tips uitzetten</translation>
    </message>
</context>
<context>
    <name>ScoreBoard</name>
    <message>
        <source>Everyone is at the start</source>
        <translation>Iedereen staat aan de start</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>It is neck and neck!</source>
        <translation>Het is een nek-aan-nekrace!</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead(s) the way!</source>
        <translation>
            <numerusform>{names} staat op kop!</numerusform>
            <numerusform>{names} staan op kop!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScreenKeyboard</name>
    <message>
        <source>Capital letter</source>
        <translation>Hoofdletter</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Andere toetsen</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Spatie</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <translation>Scrollen</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n avond</numerusform>
            <numerusform>%n avonden</numerusform>
        </translation>
    </message>
    <message>
        <source>A season adds up your tournaments, evening by evening.</source>
        <translation>Een seizoen telt je toernooien op, avond na avond.</translation>
    </message>
    <message>
        <source>Add a tournament…</source>
        <translation>Toernooi toevoegen…</translation>
    </message>
    <message>
        <source>Add up the evenings’ own points, not 100 to 0 by place</source>
        <translation>De punten van de avonden optellen, niet 100 tot 0 per plaats</translation>
    </message>
    <message>
        <source>An evening’s winner earns 100, its last player 0, and the places between are evenly spaced.</source>
        <translation>De winnaar van een avond krijgt 100 en de laatste 0, met gelijke stappen ertussen.</translation>
    </message>
    <message>
        <source>Delete it, and keep its tournaments</source>
        <translation>Verwijderen, en de toernooien houden</translation>
    </message>
    <message>
        <source>Delete this season?</source>
        <translation>Dit seizoen verwijderen?</translation>
    </message>
    <message>
        <source>Each evening earns the points of its own standings.</source>
        <translation>Elke avond levert de punten uit de eindstand op.</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Avonden</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>Is dezelfde persoon als…</translation>
    </message>
    <message>
        <source>It starts with the last plan, and with all members on the list to check in.</source>
        <translation>De opzet blijft dezelfde en alle leden staan al op de aanmeldlijst.</translation>
    </message>
    <message>
        <source>Keep the season</source>
        <translation>Het seizoen houden</translation>
    </message>
    <message>
        <source>Members are recognised by name, and ranked from the first result on.</source>
        <translation>Leden worden aan hun naam herkend, en staan vanaf de eerste uitslag in de stand.</translation>
    </message>
    <message>
        <source>Name and counting</source>
        <translation>Naam en telling</translation>
    </message>
    <message>
        <source>New evening like the last</source>
        <translation>Nieuwe avond zoals de vorige</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nieuw seizoen</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Niet afgelopen</translation>
    </message>
    <message>
        <source>On equal points, evenings won decide, then evenings played.</source>
        <translation>Bij gelijke punten beslissen de gewonnen avonden, dan de gespeelde.</translation>
    </message>
    <message>
        <source>One result is someone else’s…</source>
        <translation>Een uitslag is van iemand anders…</translation>
    </message>
    <message numerus="yes">
        <source>Only a member’s best %n result(s) count.</source>
        <translation>
            <numerusform>Van elk lid telt %n uitslag: de beste.</numerusform>
            <numerusform>Alleen de beste %n uitslagen van een lid tellen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only each member’s best results count</source>
        <translation>Alleen de beste uitslagen van elk lid tellen</translation>
    </message>
    <message>
        <source>Our season</source>
        <translation>Ons seizoen</translation>
    </message>
    <message>
        <source>Press a member to mend a wrong match.</source>
        <translation>Druk op een lid om een naamsverwarring recht te zetten.</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publiceren…</translation>
    </message>
    <message>
        <source>Results that count</source>
        <translation>Uitslagen die tellen</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Seizoen</translation>
    </message>
    <message numerus="yes">
        <source>Standings after %n evening(s)</source>
        <translation>
            <numerusform>Stand na %n avond</numerusform>
            <numerusform>Stand na %n avonden</numerusform>
        </translation>
    </message>
    <message>
        <source>Take {name} out of the season</source>
        <translation>{name} uit het seizoen halen</translation>
    </message>
    <message>
        <source>The evening’s name</source>
        <translation>De naam van de avond</translation>
    </message>
    <message>
        <source>The first evening</source>
        <translation>De eerste avond</translation>
    </message>
    <message>
        <source>The results go to the name that you choose. Both spellings stay recognised.</source>
        <translation>De uitslagen gaan naar de naam die je kiest. Beide schrijfwijzen worden voortaan herkend.</translation>
    </message>
    <message>
        <source>The season cannot be opened</source>
        <translation>Het seizoen kan niet worden geopend</translation>
    </message>
    <message>
        <source>The season is up to date.</source>
        <translation>Het seizoen is bijgewerkt.</translation>
    </message>
    <message>
        <source>The season’s name</source>
        <translation>De naam van het seizoen</translation>
    </message>
    <message>
        <source>Which result is someone else’s?</source>
        <translation>Welke uitslag is van iemand anders?</translation>
    </message>
    <message>
        <source>Which tournament?</source>
        <translation>Welk toernooi?</translation>
    </message>
    <message>
        <source>Who is also {name}?</source>
        <translation>Wie is ook {name}?</translation>
    </message>
    <message>
        <source>place {place}</source>
        <translation>plaats {place}</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%n table(s) of {size}</source>
        <translation>
            <numerusform>%n tafel van {size}</numerusform>
            <numerusform>%n tafels van {size}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SecondCopy</name>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>DixitDesk is already open</source>
        <translation>DixitDesk is al open</translation>
    </message>
    <message>
        <source>Go on in the other window, or close it first. Your games are safe.</source>
        <translation>Ga verder in het andere venster, of sluit dat eerst. Je opgeslagen spellen zijn veilig.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Animate cards and rabbits</source>
        <translation>Kaarten en konijnen laten bewegen</translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation>Zoals de computer</translation>
    </message>
    <message>
        <source>As the table</source>
        <translation>Zoals iedereen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Aan tafel</translation>
    </message>
    <message>
        <source>Chime when a hand is covered again</source>
        <translation>Belletje als kaarten weer bedekt zijn</translation>
    </message>
    <message>
        <source>Each player can have their own behind the curtain.</source>
        <translation>Achter het gordijn kan iedereen een eigen taal hebben.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Snel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Geen</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaal</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Schermen</translation>
    </message>
    <message>
        <source>Show hints for {game}</source>
        <translation>Tips tonen bij {game}</translation>
    </message>
    <message>
        <source>Show the table on the second screen</source>
        <translation>De tafel op het tweede scherm tonen</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langzaam</translation>
    </message>
    <message>
        <source>Speed of computer players</source>
        <translation>Tempo van computerspelers</translation>
    </message>
    <message>
        <source>The language was not changed</source>
        <translation>De taal is niet gewijzigd</translation>
    </message>
    <message>
        <source>Timer behind the curtain</source>
        <translation>Timer achter het gordijn</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>A new game of {game}</source>
        <translation>Een nieuw potje {game}</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Deel de kaarten</translation>
    </message>
    <message>
        <source>Keep our phones</source>
        <translation>Onze telefoons houden</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Het potje kan niet beginnen</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Go on</source>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message numerus="yes">
        <source>%n slip(s) to go</source>
        <translation>
            <numerusform>Nog %n scoreblad</numerusform>
            <numerusform>Nog %n scorebladen</numerusform>
        </translation>
    </message>
    <message>
        <source>All but the storyteller add 1 for each vote on their own card, at most {most}.</source>
        <translation>Iedereen behalve de verteller krijgt 1 extra per stem op de eigen kaart, hoogstens {most}.</translation>
    </message>
    <message>
        <source>All but the storyteller add 1 for each vote on their own card.</source>
        <translation>Iedereen behalve de verteller krijgt 1 extra per stem op de eigen kaart.</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Van vorig blad</translation>
    </message>
    <message>
        <source>Cubes left</source>
        <translation>Blokjes over</translation>
    </message>
    <message>
        <source>Everyone or nobody finds the storyteller’s card: 0 for the storyteller, 2 for the others.</source>
        <translation>Raadt iedereen of niemand de kaart van de verteller? 0 voor de verteller, 2 voor de anderen.</translation>
    </message>
    <message>
        <source>First storyteller: {name}</source>
        <translation>Eerste verteller: {name}</translation>
    </message>
    <message>
        <source>From weak to strong: no pair, pair, two pairs, three of a kind, full house, four, five.</source>
        <translation>Van zwak naar sterk: mis, paar, twee paar, drie gelijke, full house, vier gelijke, vijf gelijke.</translation>
    </message>
    <message>
        <source>From {players} players you may vote for two cards. Finding it with a single vote adds 1.</source>
        <translation>Vanaf {players} spelers mag je op twee kaarten stemmen. Wie het met één stem raadt, krijgt 1 extra.</translation>
    </message>
    <message>
        <source>If just one of them finds it, the 3 points become {points}.</source>
        <translation>Raadt maar één speler de kaart, dan zijn het geen 3 maar {points} punten.</translation>
    </message>
    <message>
        <source>If time is called, finish the round and tick the box.</source>
        <translation>Is de tijd om, maak dan de ronde af en kruis het vakje aan.</translation>
    </message>
    <message>
        <source>If time is called, finish the turn and tick the box.</source>
        <translation>Is de tijd om, maak dan de beurt af en kruis het vakje aan.</translation>
    </message>
    <message>
        <source>In seat order</source>
        <translation>Op volgorde van zitplaats</translation>
    </message>
    <message>
        <source>Otherwise: 3 for the storyteller, and 3 for each player who found it.</source>
        <translation>Anders: 3 voor de verteller en 3 voor wie de kaart heeft geraden.</translation>
    </message>
    <message>
        <source>Press Enter after each number. The * key marks a short game.</source>
        <translation>Druk na elk getal op Enter. Met de toets * markeer je een ingekort potje.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Save the scores</source>
        <translation>Scores opslaan</translation>
    </message>
    <message>
        <source>Saved: {result}</source>
        <translation>Opgeslagen: {result}</translation>
    </message>
    <message>
        <source>Score slip</source>
        <translation>Scoreblad</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntentelling</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Handtekening namens de tafel</translation>
    </message>
    <message>
        <source>Someone did not play</source>
        <translation>Iemand speelde niet mee</translation>
    </message>
    <message>
        <source>Starts the first round: {name}</source>
        <translation>Mag beginnen: {name}</translation>
    </message>
    <message>
        <source>The best result in a bonus tile’s column takes the tile.</source>
        <translation>Het beste resultaat in de kolom van een bonustegel wint die tegel.</translation>
    </message>
    <message>
        <source>The game ends after nine rounds.</source>
        <translation>Het potje eindigt na negen rondes.</translation>
    </message>
    <message>
        <source>The game ends after the turn in which someone reaches {target} points.</source>
        <translation>Het potje eindigt na de beurt waarin iemand {target} punten haalt.</translation>
    </message>
    <message>
        <source>The game ends when everyone has been the storyteller once.</source>
        <translation>Het potje eindigt als iedereen één keer verteller is geweest.</translation>
    </message>
    <message>
        <source>The game ends when everyone has been the storyteller {tells} times.</source>
        <translation>Het potje eindigt als iedereen {tells} keer verteller is geweest.</translation>
    </message>
    <message>
        <source>The slip is right: save</source>
        <translation>Het blad klopt: opslaan</translation>
    </message>
    <message>
        <source>The strongest takes the highest plus card, the second the next, and so on.</source>
        <translation>De sterkste krijgt de hoogste pluskaart, de tweede de volgende, enzovoort.</translation>
    </message>
    <message>
        <source>The weakest takes every minus card.</source>
        <translation>De zwakste krijgt alle minkaarten.</translation>
    </message>
    <message>
        <source>This table has a result. Saving corrects it, and the standings.</source>
        <translation>Deze tafel heeft al een uitslag. Als je opslaat, worden de uitslag en de stand gecorrigeerd.</translation>
    </message>
    <message>
        <source>Time was called before the end</source>
        <translation>De tijd was om voor het einde</translation>
    </message>
    <message>
        <source>Time was called: a short game</source>
        <translation>De tijd was om: ingekort potje</translation>
    </message>
    <message>
        <source>To carry over</source>
        <translation>Subtotaal</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totaal</translation>
    </message>
    <message>
        <source>Total: the cards won, the tile points, and 1 for each unspent action cube.</source>
        <translation>Totaal: de gewonnen kaarten, de punten van tegels en 1 per overgebleven actieblokje.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Beurt</translation>
    </message>
    <message>
        <source>Type a score for {name}.</source>
        <translation>Typ een score voor {name}.</translation>
    </message>
    <message>
        <source>When the draw pile runs short, shuffle the discards into it.</source>
        <translation>Raakt de trekstapel op, schud er dan de afgelegde kaarten door.</translation>
    </message>
    <message>
        <source>With three players, hold 7 cards and give 2.</source>
        <translation>Met drie spelers heb je 7 kaarten en geef je er 2.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Jullie hebben %n minuut.</numerusform>
            <numerusform>Jullie hebben %n minuten.</numerusform>
        </translation>
    </message>
    <message>
        <source>seat 1</source>
        <translation>plaats 1</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>No loudspeaker was found. Plug one in, or check the sound settings.</source>
        <translation>Er is geen luidspreker gevonden. Sluit er een aan, of kijk de geluidsinstellingen na.</translation>
    </message>
    <message>
        <source>No speech engine answers. Install a voice in the system’s settings.</source>
        <translation>Er is geen spraaksynthese beschikbaar. Installeer een stem in de systeeminstellingen.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: {command}</source>
        <translation>Voer op Debian of Ubuntu dit uit: {command}</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Er ontbreekt iets</translation>
    </message>
    <message>
        <source>There is no voice for this language. Add one in the system’s settings.</source>
        <translation>Er is geen stem voor deze taal. Voeg er een toe in de systeeminstellingen.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>A club’s best three count, each with 100 for first place down to 0 for last.</source>
        <translation>De beste drie van een club tellen, van 100 punten voor de eerste plaats tot 0 voor de laatste.</translation>
    </message>
    <message>
        <source>A line ends each final</source>
        <translation>Een streep scheidt de finales</translation>
    </message>
    <message>
        <source>A true tie: equal on every count</source>
        <translation>Gelijk op alle criteria</translation>
    </message>
    <message>
        <source>Above the line: the finalists</source>
        <translation>Boven de streep: de finalisten</translation>
    </message>
    <message>
        <source>Above the line: {count} go on to the final</source>
        <translation>Boven de streep: {count} gaan naar de finale</translation>
    </message>
    <message>
        <source>Above the line: {count} go on to the semi-finals</source>
        <translation>Boven de streep: {count} gaan naar de halve finales</translation>
    </message>
    <message>
        <source>Ahead of {name} by stronger opponents: {own} to {other}</source>
        <translation>Boven {name} door sterkere tegenstanders: {own} tegen {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} by the semi-finals</source>
        <translation>Boven {name} door de halve finales</translation>
    </message>
    <message>
        <source>Ahead of {name} on margin: {own} to {other}</source>
        <translation>Boven {name} op saldo: {own} tegen {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} on points: {own} to {other}</source>
        <translation>Boven {name} op punten: {own} tegen {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} on wins: {own} to {other}</source>
        <translation>Boven {name} op zeges: {own} tegen {other}</translation>
    </message>
    <message>
        <source>By category or club</source>
        <translation>Per categorie of club</translation>
    </message>
    <message>
        <source>Category: {name}</source>
        <translation>Categorie: {name}</translation>
    </message>
    <message>
        <source>Clubs and families</source>
        <translation>Clubs en gezinnen</translation>
    </message>
    <message>
        <source>Each player’s worst round, or a missed one, gives no points. It still counts for ties.</source>
        <translation>Ieders slechtste ronde, of een gemiste, levert geen punten op. Bij gelijke punten telt die wel mee.</translation>
    </message>
    <message>
        <source>Everyone in final A ranks above final B, and so on.</source>
        <translation>Iedereen uit finale A staat boven finale B, enzovoort.</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Eindstand</translation>
    </message>
    <message>
        <source>Finalist</source>
        <translation>Finalist</translation>
    </message>
    <message>
        <source>How it is counted</source>
        <translation>Zo wordt er geteld</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Saldo</translation>
    </message>
    <message>
        <source>On equal points, wins decide (a shared win is split), then the margin (scores less the mean of their table), then the opponents (their mean points a game). Players who are equal in all of these share a place, marked “=”.</source>
        <translation>Bij gelijke punten beslissen de zeges (een gedeelde zege wordt verdeeld), dan het saldo (de scores min het gemiddelde van hun tafel), dan de tegenstand (de gemiddelde punten per potje van de tegenstanders). Wie in dat alles gelijk staat, deelt een plaats, aangeduid met “=”.</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Tegenstand</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Punten</translation>
    </message>
    <message>
        <source>Points: first at a table earns 100, last earns 0, and the places between are evenly spaced. Tied players share the points of their places. A missed round earns 0.</source>
        <translation>Punten: de eerste plaats aan een tafel levert 100 op, de laatste 0, met gelijke stappen ertussen. Wie gelijk eindigt, deelt de punten van die plaatsen. Een gemiste ronde levert 0 op.</translation>
    </message>
    <message>
        <source>Points: the places at a table earn {points}, and any others 0. Tied players share the points of their places. A missed round earns 0.</source>
        <translation>Punten: de plaatsen aan een tafel leveren {points} op, en de volgende 0. Wie gelijk eindigt, deelt de punten van die plaatsen. Een gemiste ronde levert 0 op.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Bereikt</translation>
    </message>
    <message>
        <source>Score in the final</source>
        <translation>Score in de finale</translation>
    </message>
    <message>
        <source>Semi-final: place {place}</source>
        <translation>Halve finale: plaats {place}</translation>
    </message>
    <message>
        <source>Semi-finalist</source>
        <translation>Halvefinalist</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>Standings after round {round}</source>
        <translation>Stand na ronde {round}</translation>
    </message>
    <message>
        <source>Standings after the semi-finals</source>
        <translation>Stand na de halve finales</translation>
    </message>
    <message>
        <source>Standings during round {round}</source>
        <translation>Tussenstand in ronde {round}</translation>
    </message>
    <message>
        <source>The finalists take the top places, in the order of their scores in the final. The final gives no points; equal scores in it are parted as above.</source>
        <translation>De finalisten krijgen de hoogste plaatsen, in de volgorde van hun scores in de finale. De finale levert geen punten op; bij gelijke scores geldt het bovenstaande.</translation>
    </message>
    <message>
        <source>The semi-finals give no points. Their winners rank first, then those who came second, and so on; points part equal places.</source>
        <translation>De halve finales leveren geen punten op. De winnaars staan bovenaan, dan de nummers twee, enzovoort; bij een gelijke plaats beslissen de punten.</translation>
    </message>
    <message>
        <source>The standings appear here with the first result.</source>
        <translation>De stand verschijnt hier bij de eerste uitslag.</translation>
    </message>
    <message>
        <source>Too few of them have played yet.</source>
        <translation>Er zijn nog te weinig uitslagen.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Zeges</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>telt niet mee</translation>
    </message>
    <message>
        <source>missed, 0 points</source>
        <translation>gemist, 0 punten</translation>
    </message>
    <message>
        <source>no result yet</source>
        <translation>nog geen uitslag</translation>
    </message>
    <message>
        <source>points: {points}</source>
        <translation>punten: {points}</translation>
    </message>
    <message>
        <source>score {score}, place {place} of {players}</source>
        <translation>score {score}, plaats {place} van {players}</translation>
    </message>
    <message>
        <source>score {score}, shared place {place} of {players}</source>
        <translation>score {score}, gedeelde plaats {place} van {players}</translation>
    </message>
    <message>
        <source>short game</source>
        <translation>ingekort potje</translation>
    </message>
    <message>
        <source>{score} in the final</source>
        <translation>{score} in de finale</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{caption}: less</source>
        <translation>{caption}: minder</translation>
    </message>
    <message>
        <source>{caption}: more</source>
        <translation>{caption}: meer</translation>
    </message>
</context>
<context>
    <name>Switches</name>
    <message>
        <source>Did you mean this?</source>
        <translation>Bedoelde je dit?</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>Werkt dit goed?</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Zo houden</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Linkermuisknop</translation>
    </message>
    <message>
        <source>Mouse button {number}</source>
        <translation>Muisknop {number}</translation>
    </message>
    <message>
        <source>Pad button {button}</source>
        <translation>Controllerknop {button}</translation>
    </message>
    <message>
        <source>Press it now. Any key, mouse button or pad button will do.</source>
        <translation>Druk er nu op. Elke toets, muisknop of controllerknop is goed.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Rechtermuisknop</translation>
    </message>
    <message>
        <source>That is the other switch.</source>
        <translation>Dat is de andere knop.</translation>
    </message>
    <message>
        <source>The switch that moves</source>
        <translation>De knop die verdergaat</translation>
    </message>
    <message>
        <source>The switch that presses</source>
        <translation>De knop die kiest</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>Without an answer, the change is undone in {number} seconds.</source>
        <translation>Zonder antwoord wordt het na {number} seconden teruggezet.</translation>
    </message>
    <message>
        <source>Your switch</source>
        <translation>Je knop</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Anyone may take the next step.</source>
        <translation>Iedereen mag op de knop drukken om verder te gaan.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Terug naar het potje</translation>
    </message>
    <message>
        <source>Every move is saved as you play.</source>
        <translation>Elke zet wordt meteen opgeslagen.</translation>
    </message>
    <message>
        <source>Everyone else, look away until the chime!</source>
        <translation>De rest kijkt weg tot het belletje!</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>De rest kijkt even weg!</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Volledig scherm verlaten</translation>
    </message>
    <message>
        <source>Leave large screen</source>
        <translation>Groot scherm verlaten</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>Niet opgeslagen</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Stand</translation>
    </message>
    <message>
        <source>That move was not made</source>
        <translation>Die zet is niet gelukt</translation>
    </message>
    <message>
        <source>Time to choose!</source>
        <translation>Tijd om te kiezen!</translation>
    </message>
    <message>
        <source>Try saving again</source>
        <translation>Opnieuw proberen op te slaan</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>We wachten op {names}.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>%n pair(s) meet again</source>
        <translation>
            <numerusform>%n duo treft elkaar opnieuw</numerusform>
            <numerusform>%n duo’s treffen elkaar opnieuw</numerusform>
        </translation>
    </message>
    <message>
        <source>A seat in the final is free for the next in the standings.</source>
        <translation>Er is een finaleplaats vrij voor de volgende in de stand.</translation>
    </message>
    <message>
        <source>A true tie for a seat in the final, decided by lot: {names}</source>
        <translation>Gelijk geëindigd voor een finaleplaats, het lot besliste: {names}</translation>
    </message>
    <message>
        <source>All slips are in</source>
        <translation>Alle scorebladen zijn binnen</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>De uitslag wissen</translation>
    </message>
    <message>
        <source>Correct the scores</source>
        <translation>De scores corrigeren</translation>
    </message>
    <message numerus="yes">
        <source>From table(s) {numbers}</source>
        <translation>
            <numerusform>Van tafel {numbers}</numerusform>
            <numerusform>Van de tafels {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Met before: {pairs}</source>
        <translation>Al samen gespeeld: {pairs}</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Meer…</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Een minuut minder</translation>
    </message>
    <message>
        <source>One minute more</source>
        <translation>Een minuut meer</translation>
    </message>
    <message>
        <source>One of the players…</source>
        <translation>Een van de spelers…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>Players (the first begins)</source>
        <translation>Spelers (de eerste begint)</translation>
    </message>
    <message>
        <source>Press a table to type in its scores, or to play it in the app.</source>
        <translation>Kies een tafel om de scores in te voeren, of om in de app te spelen.</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Vorige ronde</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Afdrukken…</translation>
    </message>
    <message>
        <source>Put the clock back to the start</source>
        <translation>De klok terugzetten</translation>
    </message>
    <message>
        <source>Read in an exported game</source>
        <translation>Geëxporteerd potje inlezen</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Herhalingen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Hervatten</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Ronde {number} van {rounds}</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Blad</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Table {number} has too few players for these rules.</source>
        <translation>Tafel {number} heeft te weinig spelers voor deze regels.</translation>
    </message>
    <message>
        <source>The round’s clock</source>
        <translation>De klok van de ronde</translation>
    </message>
    <message>
        <source>The standings have changed since this round was seated.</source>
        <translation>De stand is veranderd sinds deze ronde is ingedeeld.</translation>
    </message>
    <message>
        <source>The tables appear here once the first round is seated.</source>
        <translation>De tafels verschijnen hier zodra de eerste ronde is ingedeeld.</translation>
    </message>
    <message>
        <source>The tables are uneven: move a player, or seat them again.</source>
        <translation>De tafels zijn ongelijk bezet: verplaats iemand, of deel ze opnieuw in.</translation>
    </message>
    <message>
        <source>Type in the scores</source>
        <translation>Scores invoeren</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>Welke speler?</translation>
    </message>
    <message>
        <source>Without a seat: {names}</source>
        <translation>Zonder plaats: {names}</translation>
    </message>
    <message>
        <source>in the app</source>
        <translation>in de app</translation>
    </message>
    <message>
        <source>played</source>
        <translation>gespeeld</translation>
    </message>
    <message>
        <source>still out</source>
        <translation>verwacht</translation>
    </message>
    <message>
        <source>{action}, without waiting</source>
        <translation>{action}, zonder te wachten</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message numerus="yes">
        <source>%n final(s) of {players}</source>
        <translation>
            <numerusform>%n finale met {players}</numerusform>
            <numerusform>%n finales met {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n speler</numerusform>
            <numerusform>%n spelers</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronde</numerusform>
            <numerusform>%n rondes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n round(s) and a final of {players}</source>
        <translation>
            <numerusform>%n ronde en een finale met {players}</numerusform>
            <numerusform>%n rondes en een finale met {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n semi-final(s)</source>
        <translation>
            <numerusform>%n halve finale</numerusform>
            <numerusform>%n halve finales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n tafel</numerusform>
            <numerusform>%n tafels</numerusform>
        </translation>
    </message>
    <message>
        <source>100 to 0</source>
        <translation>100 tot 0</translation>
    </message>
    <message>
        <source>A computer player took part in this game, so it does not count.</source>
        <translation>Er deed een computerspeler mee, dus dit potje telt niet.</translation>
    </message>
    <message>
        <source>A final needs at least {fewest} players. Players still here: {players}.</source>
        <translation>Een finale heeft minstens {fewest} spelers nodig. Nog aanwezig: {players}.</translation>
    </message>
    <message>
        <source>A penalty or a bonus is 1 to {highest} points.</source>
        <translation>Een straf of bonus is 1 tot {highest} punten.</translation>
    </message>
    <message>
        <source>A round’s game cannot change once that round is seated.</source>
        <translation>Als een ronde is ingedeeld, kan het spel ervan niet meer veranderen.</translation>
    </message>
    <message>
        <source>A score is between {lowest} and {highest}.</source>
        <translation>Een score ligt tussen {lowest} en {highest}.</translation>
    </message>
    <message>
        <source>A tournament has at most {most} players.</source>
        <translation>Een toernooi heeft hoogstens {most} spelers.</translation>
    </message>
    <message>
        <source>A whole game each round</source>
        <translation>Elke ronde een heel potje</translation>
    </message>
    <message>
        <source>Bonus {points}: {reason}</source>
        <translation>Bonus {points}: {reason}</translation>
    </message>
    <message>
        <source>Change the rules: {rules}</source>
        <translation>Andere regels: {rules}</translation>
    </message>
    <message>
        <source>Change {number} is not possible. {reason}</source>
        <translation>Wijziging {number} is niet mogelijk. {reason}</translation>
    </message>
    <message>
        <source>Choose the tables and rounds first.</source>
        <translation>Kies eerst de tafels en rondes.</translation>
    </message>
    <message>
        <source>Choose two different players, of whom at least one has a seat.</source>
        <translation>Kies twee verschillende spelers, van wie er minstens één een plaats heeft.</translation>
    </message>
    <message>
        <source>Each player’s worst round is dropped</source>
        <translation>Ieders slechtste ronde telt niet mee</translation>
    </message>
    <message>
        <source>End without a final</source>
        <translation>Eindigen zonder finale</translation>
    </message>
    <message>
        <source>Every round is seated. Add one under “Plan” to play on.</source>
        <translation>Alle rondes zijn ingedeeld. Voeg er een toe bij “Opzet” om door te spelen.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone tells %n time(s)</source>
        <translation>
            <numerusform>Iedereen vertelt %n keer</numerusform>
            <numerusform>Iedereen vertelt %n keer</numerusform>
        </translation>
    </message>
    <message>
        <source>Final {letter}</source>
        <translation>Finale {letter}</translation>
    </message>
    <message>
        <source>Final, table {number}</source>
        <translation>Finale, tafel {number}</translation>
    </message>
    <message>
        <source>First to reach {points} points</source>
        <translation>Wie het eerst {points} punten heeft</translation>
    </message>
    <message>
        <source>Give the reason, in at most {longest} characters.</source>
        <translation>Geef de reden, in hoogstens {longest} tekens.</translation>
    </message>
    <message>
        <source>Give whole points from the first place down, such as 10 6 3 1: at most {places} places, and at most {highest} points.</source>
        <translation>Geef hele punten van hoog naar laag, zoals 10 6 3 1: hoogstens {places} plaatsen en hoogstens {highest} punten.</translation>
    </message>
    <message>
        <source>Go straight to the final</source>
        <translation>Meteen naar de finale</translation>
    </message>
    <message>
        <source>Let only the finalists play</source>
        <translation>Alleen de finalisten laten spelen</translation>
    </message>
    <message>
        <source>Meet new people</source>
        <translation>Steeds nieuwe mensen</translation>
    </message>
    <message>
        <source>No table of this round has these players: {names}.</source>
        <translation>Aan geen enkele tafel van deze ronde zitten deze spelers: {names}.</translation>
    </message>
    <message>
        <source>Penalty {points}: {reason}</source>
        <translation>Straf {points}: {reason}</translation>
    </message>
    <message>
        <source>Points by place: {points}</source>
        <translation>Punten per plaats: {points}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronde {number}</translation>
    </message>
    <message>
        <source>Round {rounds} is seated already. Take it back before planning fewer rounds.</source>
        <translation>Ronde {rounds} is al ingedeeld. Trek die in voordat je minder rondes plant.</translation>
    </message>
    <message>
        <source>Round {round} is not seated.</source>
        <translation>Ronde {round} is niet ingedeeld.</translation>
    </message>
    <message>
        <source>Round {round}, table {table}</source>
        <translation>Ronde {round}, tafel {table}</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Halve finale</translation>
    </message>
    <message>
        <source>Swiss, by standings</source>
        <translation>Zwitsers, volgens de stand</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Tafel {number}</translation>
    </message>
    <message>
        <source>Table {table} has a result. Clear it before changing who sits there.</source>
        <translation>Tafel {table} heeft een uitslag. Wis die voordat je verandert wie er zit.</translation>
    </message>
    <message>
        <source>Table {table} is full: these rules seat at most {most} players.</source>
        <translation>Tafel {table} is vol: met deze regels kunnen er hoogstens {most} spelers zitten.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>De finale</translation>
    </message>
    <message>
        <source>The final is seated. Take it back before changing the rounds.</source>
        <translation>De finale is ingedeeld. Trek die in voordat je de rondes verandert.</translation>
    </message>
    <message>
        <source>The finals</source>
        <translation>De finales</translation>
    </message>
    <message>
        <source>The plan has a game for a round that it lacks, or two for one round.</source>
        <translation>De opzet heeft een spel voor een ronde die niet bestaat, of twee spellen voor één ronde.</translation>
    </message>
    <message>
        <source>The players of this game ({names}) cannot be matched one by one with those of table {table}.</source>
        <translation>De spelers van dit potje ({names}) komen niet één op één overeen met die van tafel {table}.</translation>
    </message>
    <message>
        <source>The rules “{name}” are not for tournaments. Choose from: {known}.</source>
        <translation>De regels “{name}” zijn niet voor toernooien. Kies uit: {known}.</translation>
    </message>
    <message>
        <source>The scores add up to {value}, but should total {lowest} to {highest}. Check the slip.</source>
        <translation>De scores zijn samen {value}, maar bij dit spel hoort een totaal van {lowest} tot {highest}. Kijk het blad na.</translation>
    </message>
    <message>
        <source>The seating does not fit the plan.</source>
        <translation>De indeling past niet bij de opzet.</translation>
    </message>
    <message>
        <source>The semi-finals</source>
        <translation>De halve finales</translation>
    </message>
    <message>
        <source>The semi-finals are seated. Take them back before changing the rounds.</source>
        <translation>De halve finales zijn ingedeeld. Trek die in voordat je de rondes verandert.</translation>
    </message>
    <message>
        <source>There is no table {table}.</source>
        <translation>Er is geen tafel {table}.</translation>
    </message>
    <message>
        <source>These semi-finals need at least {fewest} players. Players still here: {players}.</source>
        <translation>Voor deze halve finales zijn minstens {fewest} spelers nodig. Nog aanwezig: {players}.</translation>
    </message>
    <message>
        <source>This is not the game that the tournament plays.</source>
        <translation>Dit is niet het spel van dit toernooi.</translation>
    </message>
    <message>
        <source>This round has results. Seat the other tables again, or clear the results first.</source>
        <translation>Deze ronde heeft uitslagen. Deel de andere tafels opnieuw in, of wis eerst de uitslagen.</translation>
    </message>
    <message>
        <source>Time! End as the slip says, then hand it in.</source>
        <translation>Tijd! Stop zoals op het blad staat en lever het in.</translation>
    </message>
    <message numerus="yes">
        <source>Use %n table(s)</source>
        <translation>
            <numerusform>%n tafel gebruiken</numerusform>
            <numerusform>%n tafels gebruiken</numerusform>
        </translation>
    </message>
    <message>
        <source>With these rules, a final has {fewest} to {most} players.</source>
        <translation>Met deze regels heeft een finale {fewest} tot {most} spelers.</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours} uur</translation>
    </message>
    <message>
        <source>{hours} h {minutes}</source>
        <translation>{hours} uur {minutes}</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes} min</translation>
    </message>
    <message>
        <source>{name} has a seat in a round, so can drop out but cannot be removed.</source>
        <translation>{name} is al ingedeeld in een ronde: afhaken kan, van de lijst halen niet.</translation>
    </message>
    <message>
        <source>{name} has a seat in a round, so cannot be marked as absent.</source>
        <translation>{name} heeft een plaats in een ronde en kan dus niet als afwezig worden gemeld.</translation>
    </message>
    <message>
        <source>{name} has dropped out.</source>
        <translation>{name} is afgehaakt.</translation>
    </message>
    <message>
        <source>{name} has no seat in round {round}.</source>
        <translation>{name} heeft geen plaats in ronde {round}.</translation>
    </message>
    <message>
        <source>{name} has not dropped out.</source>
        <translation>{name} is niet afgehaakt.</translation>
    </message>
    <message>
        <source>{name} has {value}, where {lowest} to {highest} is usual. Check the slip.</source>
        <translation>{name} heeft {value}, terwijl {lowest} tot {highest} gebruikelijk is. Kijk het blad na.</translation>
    </message>
    <message>
        <source>{name} leads with {value}, but a winner has {lowest} to {highest}. Check the slip.</source>
        <translation>{name} staat bovenaan met {value}, maar een winnaar heeft {lowest} tot {highest}. Kijk het blad na.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk tournament.</source>
        <translation>{path} is geen DixitDesk-toernooi.</translation>
    </message>
    <message>
        <source>{path} seems to be the same tournament as {other}. Both are counted.</source>
        <translation>{path} lijkt hetzelfde toernooi als {other}. Ze tellen allebei mee.</translation>
    </message>
    <message>
        <source>{stage}, table {number}</source>
        <translation>{stage}, tafel {number}</translation>
    </message>
</context>
<context>
    <name>Tournaments</name>
    <message>
        <source>Continue</source>
        <translation>Verdergaan</translation>
    </message>
    <message>
        <source>Delete it with all its results</source>
        <translation>Verwijderen, met alle uitslagen</translation>
    </message>
    <message>
        <source>Delete this tournament?</source>
        <translation>Dit toernooi verwijderen?</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>{name} verwijderen</translation>
    </message>
    <message>
        <source>DixitDesk seats everyone, prints the slips and keeps the standings.</source>
        <translation>DixitDesk deelt de tafels in, drukt de scorebladen af en houdt de stand bij.</translation>
    </message>
    <message>
        <source>It goes on the projector and on the certificates.</source>
        <translation>Die komt op de projectie en op de oorkondes.</translation>
    </message>
    <message>
        <source>Keep the tournament</source>
        <translation>Toernooi bewaren</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nieuw toernooi</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Nog niet begonnen</translation>
    </message>
    <message>
        <source>Our tournament</source>
        <translation>Ons toernooi</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Afgelopen</translation>
    </message>
    <message>
        <source>Run a day of Dixit or Pasha for a club, a school or a library, with one laptop.</source>
        <translation>Een dag Dixit of Pasha voor een club, een school of een bibliotheek, met één laptop.</translation>
    </message>
    <message>
        <source>The tournament cannot be opened</source>
        <translation>Het toernooi kan niet worden geopend</translation>
    </message>
    <message>
        <source>The tournament’s name</source>
        <translation>De naam van het toernooi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Toernooien</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Score track</source>
        <translation>Scorespoor</translation>
    </message>
</context>
<context>
    <name>Vision</name>
    <message>
        <source>Carry on ({size} to go)</source>
        <translation>Doorgaan (nog {size})</translation>
    </message>
    <message>
        <source>Computers can see now</source>
        <translation>Computers kunnen nu kijken</translation>
    </message>
    <message>
        <source>Computers look at the cards themselves, without the internet.</source>
        <translation>Computers bekijken de kaarten zelf, zonder internet.</translation>
    </message>
    <message>
        <source>Computers will go by the cards’ descriptions again.</source>
        <translation>Computers gaan dan weer af op de beschrijvingen van de kaarten.</translation>
    </message>
    <message>
        <source>Download ({size})</source>
        <translation>Downloaden ({size})</translation>
    </message>
    <message>
        <source>Getting the picture model</source>
        <translation>Het beeldmodel ophalen</translation>
    </message>
    <message>
        <source>It is a free download from {host}, needed once. Your pictures never leave this computer.</source>
        <translation>Je downloadt het één keer, gratis, van {host}. Je afbeeldingen verlaten deze computer nooit.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Houden</translation>
    </message>
    <message>
        <source>Let computers see…</source>
        <translation>Laat computers kijken…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nu niet</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Remove it ({size})</source>
        <translation>Verwijderen ({size})</translation>
    </message>
    <message>
        <source>Remove the picture model?</source>
        <translation>Het beeldmodel verwijderen?</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>Uit een map halen…</translation>
    </message>
    <message>
        <source>The folder with the picture model</source>
        <translation>De map met het beeldmodel</translation>
    </message>
    <message>
        <source>The picture model</source>
        <translation>Het beeldmodel</translation>
    </message>
    <message>
        <source>The picture model was not installed</source>
        <translation>Het beeldmodel is niet geïnstalleerd</translation>
    </message>
    <message>
        <source>The picture model was not removed</source>
        <translation>Het beeldmodel is niet verwijderd</translation>
    </message>
    <message>
        <source>With the picture model, computers play your own cards without descriptions, and a blind player hears a guess at what is on each.</source>
        <translation>Met het beeldmodel spelen computers ook met eigen kaarten zonder beschrijving, en hoort een blinde speler wat er vermoedelijk op staat.</translation>
    </message>
    <message>
        <source>{done} of {total} MB</source>
        <translation>{done} van {total} MB</translation>
    </message>
</context>
<context>
    <name>VisionRefusal</name>
    <message>
        <source>The download from {host} stopped ({detail}). Check your internet connection and try again: it carries on where it was.</source>
        <translation>Het downloaden van {host} is gestopt ({detail}). Controleer je internetverbinding en probeer het opnieuw: het gaat verder waar het was gebleven.</translation>
    </message>
    <message>
        <source>The picture model has stopped ({detail}), so computers go by the cards’ words for now. If it happens again, remove it in Settings and install it anew.</source>
        <translation>Het beeldmodel is gestopt ({detail}), dus computers gaan nu af op de beschrijvingen van de kaarten. Gebeurt het weer, verwijder het dan bij “Instellingen” en installeer het opnieuw.</translation>
    </message>
    <message>
        <source>The picture model needs {megabytes} MB more free space in {path}.</source>
        <translation>Het beeldmodel heeft nog {megabytes} MB vrije ruimte nodig in {path}.</translation>
    </message>
    <message>
        <source>What {host} sent is not the picture model, so it was not kept. Try again later.</source>
        <translation>Wat {host} stuurde is niet het beeldmodel, en is niet bewaard. Probeer het later opnieuw.</translation>
    </message>
    <message>
        <source>{path} has no file “{name}”. Choose a folder with the files of {model}.</source>
        <translation>In {path} staat geen bestand “{name}”. Kies een map met de bestanden van {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged, or belongs to another model than {model}.</source>
        <translation>{path} is beschadigd, of hoort bij een ander model dan {model}.</translation>
    </message>
</context>
<context>
    <name>Voting</name>
    <message>
        <source>A show of hands is quickest: everyone shows a card’s number on their fingers at the same moment. Phones and computers always vote in secret.</source>
        <translation>Met je vingers gaat het snelst: iedereen steekt tegelijk het nummer van een kaart op. Telefoons en computers stemmen altijd in het geheim.</translation>
    </message>
    <message>
        <source>Behind the curtain</source>
        <translation>Achter het gordijn</translation>
    </message>
    <message>
        <source>By a show of hands</source>
        <translation>Met je vingers</translation>
    </message>
    <message>
        <source>By typing in secret</source>
        <translation>In het geheim typen</translation>
    </message>
    <message>
        <source>How do you vote?</source>
        <translation>Hoe stemmen jullie?</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Press {key} to hear the game read aloud. With a single switch, press Space now.</source>
        <translation>Druk op {key} om het spel te laten voorlezen. Heb je maar één knop? Druk dan nu op de spatiebalk.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Go on without saving</source>
        <translation>Doorgaan zonder opslaan</translation>
    </message>
    <message>
        <source>Keep it aside and start afresh</source>
        <translation>Opzijzetten en opnieuw beginnen</translation>
    </message>
    <message>
        <source>Players get back the names that they played under, even those who were forgotten. No game is lost.</source>
        <translation>Spelers krijgen de naam terug waaronder ze speelden, ook wie vergeten was. Er gaat geen spel verloren.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Toch afsluiten</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Blijven</translation>
    </message>
    <message>
        <source>The album starts without its kept turns. Restoring a backup brings them back.</source>
        <translation>Het album begint zonder de bewaarde beurten. Met een back-up kun je ze terugzetten.</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Dit potje is niet opgeslagen</translation>
    </message>
    <message>
        <source>To keep it, export it to a file from the menu first.</source>
        <translation>Wil je het bewaren, exporteer het dan eerst via het menu naar een bestand.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used</source>
        <translation>Je opgeslagen spellen zijn niet bruikbaar</translation>
    </message>
    <message>
        <source>Your settings cannot be used</source>
        <translation>Je instellingen zijn niet bruikbaar</translation>
    </message>
</context>
</TS>
