<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>About</name>
    <message>
        <source>About</source>
        <translation>À propos</translation>
    </message>
    <message>
        <source>Computer players owe their words to wordfreq and to Sentence Transformers.</source>
        <translation>Les joueurs virtuels doivent leur vocabulaire à wordfreq et à Sentence Transformers.</translation>
    </message>
    <message>
        <source>Credits</source>
        <translation>Crédits</translation>
    </message>
    <message>
        <source>Dixit is a game by Jean-Louis Roubira, and Pasha one by Stefan Dorra.</source>
        <translation>Dixit est un jeu de Jean-Louis Roubira, et Pasha un jeu de Stefan Dorra.</translation>
    </message>
    <message>
        <source>DixitDesk is free software under the MIT licence. It uses Qt, under the GNU LGPL.</source>
        <translation>DixitDesk est un logiciel libre sous licence MIT. Il utilise Qt, sous licence GNU LGPL.</translation>
    </message>
    <message>
        <source>DixitDesk is unofficial, and holds none of the publishers’ art.</source>
        <translation>DixitDesk n’est pas une application officielle et ne contient aucune illustration des éditeurs.</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licences</translation>
    </message>
    <message>
        <source>The built-in cards, their texts and the translations were made by an AI model.</source>
        <translation>Les cartes fournies, leurs textes et les traductions ont été créés par un modèle d’IA.</translation>
    </message>
    <message>
        <source>The fonts are Atkinson Hyperlegible, by the Braille Institute of America, and Lora, by the Lora Project Authors.</source>
        <translation>Les polices sont Atkinson Hyperlegible, du Braille Institute of America, et Lora, des auteurs du projet Lora.</translation>
    </message>
    <message>
        <source>The licences are in English.</source>
        <translation>Les licences sont en anglais.</translation>
    </message>
    <message>
        <source>The optional picture model is SigLIP 2, by Google. Only its download uses the internet.</source>
        <translation>Le modèle de vision, facultatif, est SigLIP 2, de Google. Seul son téléchargement utilise Internet.</translation>
    </message>
    <message>
        <source>Version {version}</source>
        <translation>Version {version}</translation>
    </message>
</context>
<context>
    <name>Accessibility</name>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Effects and music are muted.</source>
        <translation>Les effets et la musique sont coupés.</translation>
    </message>
    <message>
        <source>Effects and music are no longer muted.</source>
        <translation>Les effets et la musique sont rétablis.</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Just for one player</source>
        <translation>Pour une seule personne</translation>
    </message>
    <message>
        <source>Just for {name}</source>
        <translation>Rien que pour {name}</translation>
    </message>
    <message>
        <source>Large screen, seen from the sofa</source>
        <translation>Grand écran, vu du canapé</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>Music</source>
        <translation>Musique</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>One large card</source>
        <translation>Une grande carte</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>Own settings</source>
        <translation>Réglages personnels</translation>
    </message>
    <message>
        <source>Read aloud</source>
        <translation>Lecture à voix haute</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Lire le jeu à voix haute</translation>
    </message>
    <message>
        <source>Show one large card at a time</source>
        <translation>Une grande carte à la fois</translation>
    </message>
    <message>
        <source>Sight</source>
        <translation>Vue</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Son</translation>
    </message>
    <message>
        <source>Sound effects</source>
        <translation>Effets sonores</translation>
    </message>
    <message>
        <source>Speech is on. {key} lists the keys.</source>
        <translation>La voix est activée. {key} donne la liste des touches.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Contacteurs</translation>
    </message>
    <message>
        <source>Text at {number}%</source>
        <translation>Texte à {number} %</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Time on each button</source>
        <translation>Temps sur chaque bouton</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>Volume of the effects</source>
        <translation>Volume des effets</translation>
    </message>
    <message>
        <source>Volume of the music</source>
        <translation>Volume de la musique</translation>
    </message>
    <message>
        <source>With one, the ring moves by itself. With two, one switch moves it and the other presses.</source>
        <translation>Avec un seul, le cadre avance tout seul. Avec deux, l’un le fait avancer et l’autre valide.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>{number} s</source>
        <translation>{number}&#xa0;s</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
</context>
<context>
    <name>Album</name>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n kept turn(s)</source>
        <translation>
            <numerusform>%n page dans l’album</numerusform>
            <numerusform>%n pages dans l’album</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of its turns is/are in the album.</source>
        <translation>
            <numerusform>%n de ses tours est dans l’album.</numerusform>
            <numerusform>%n de ses tours sont dans l’album.</numerusform>
        </translation>
    </message>
    <message>
        <source>Album</source>
        <translation>Album</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Copied: paste it in a message</source>
        <translation>Copié&#xa0;: à coller dans un message</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message numerus="yes">
        <source>Delete it and its page(s)</source>
        <translation>
            <numerusform>La supprimer avec sa page</numerusform>
            <numerusform>La supprimer avec ses pages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete it, but keep its page(s)</source>
        <translation>
            <numerusform>La supprimer, mais garder sa page</numerusform>
            <numerusform>La supprimer, mais garder ses pages</numerusform>
        </translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Soirées</translation>
    </message>
    <message>
        <source>Everyone found it!</source>
        <translation>Tout le monde a trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Games, wins and favourite cards</source>
        <translation>Parties, victoires et cartes préférées</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>Keep this page</source>
        <translation>Garder cette page</translation>
    </message>
    <message>
        <source>Keep this turn in the album</source>
        <translation>Garder ce tour dans l’album</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>Gardé</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>L’album feuillette vos parties…</translation>
    </message>
    <message>
        <source>Making the pages</source>
        <translation>Mise en page</translation>
    </message>
    <message>
        <source>No font on this computer has all the characters of: {texts}</source>
        <translation>Aucune police de cet ordinateur n’a tous les caractères de&#xa0;: {texts}</translation>
    </message>
    <message>
        <source>Nobody found it!</source>
        <translation>Personne n’a trouvé&#xa0;!</translation>
    </message>
    <message>
        <source>Nothing in the album has those words.</source>
        <translation>Rien dans l’album ne contient ces mots.</translation>
    </message>
    <message>
        <source>Our album</source>
        <translation>Notre album</translation>
    </message>
    <message>
        <source>PDF to print</source>
        <translation>PDF à imprimer</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Enregistrer l’image</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Someone</source>
        <translation>Quelqu’un</translation>
    </message>
    <message>
        <source>Souvenir</source>
        <translation>Souvenir</translation>
    </message>
    <message>
        <source>Take out of the album</source>
        <translation>Retirer de l’album</translation>
    </message>
    <message>
        <source>Take this page out?</source>
        <translation>Retirer cette page&#xa0;?</translation>
    </message>
    <message>
        <source>The album was not changed</source>
        <translation>L’album n’a pas été modifié</translation>
    </message>
    <message>
        <source>There is no souvenir</source>
        <translation>Le souvenir n’a pas pu être créé</translation>
    </message>
    <message>
        <source>This card has a past: {saying}</source>
        <translation>Cette carte a une histoire&#xa0;: {saying}</translation>
    </message>
    <message>
        <source>This turn is in the album.</source>
        <translation>Ce tour est dans l’album.</translation>
    </message>
    <message>
        <source>This turn is in the album. Write in its clue, to remember it by.</source>
        <translation>Ce tour est dans l’album. Notez son indice pour vous en souvenir.</translation>
    </message>
    <message>
        <source>What did {name} say?</source>
        <translation>Qu’a dit {name}&#xa0;?</translation>
    </message>
    <message>
        <source>What we have said of this card</source>
        <translation>Ce que nous avons dit de cette carte</translation>
    </message>
    <message>
        <source>When a turn of Dixit makes you laugh, press its heart. It gets a page here.</source>
        <translation>Un tour de Dixit vous fait rire&#xa0;? Appuyez sur le cœur&#xa0;: il aura sa page ici.</translation>
    </message>
    <message>
        <source>Write in the clue</source>
        <translation>Noter l’indice</translation>
    </message>
    <message>
        <source>Write it in</source>
        <translation>Noter</translation>
    </message>
    <message>
        <source>Your evenings will be kept here</source>
        <translation>Retrouvez ici vos soirées</translation>
    </message>
    <message numerus="yes">
        <source>and %n other clue(s)</source>
        <translation>
            <numerusform>et %n autre indice</numerusform>
            <numerusform>et %n autres indices</numerusform>
        </translation>
    </message>
    <message>
        <source>{clue}, said {name} on {date}</source>
        <translation>{clue}, disait {name} le {date}</translation>
    </message>
    <message numerus="yes">
        <source>{names} chose this card.</source>
        <translation>
            <numerusform>{names} a choisi cette carte.</numerusform>
            <numerusform>{names} ont choisi cette carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} fell into the trap!</source>
        <translation>
            <numerusform>Le piège s’est refermé sur {names}&#xa0;!</numerusform>
            <numerusform>Le piège s’est refermé sur {names}&#xa0;!</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{names} found it.</source>
        <translation>
            <numerusform>{names} a trouvé.</numerusform>
            <numerusform>{names} ont trouvé.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} fooled {names}</source>
        <translation>{name} a berné {names}</translation>
    </message>
</context>
<context>
    <name>Animation</name>
    <message>
        <source>And the winner is…</source>
        <translation>Et la victoire revient à…</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
</context>
<context>
    <name>App</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Play on without saving</source>
        <translation>Jouer sans enregistrer</translation>
    </message>
    <message>
        <source>The game cannot be opened</source>
        <translation>Impossible d’ouvrir la partie</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Impossible de lancer la partie</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Your settings were not saved</source>
        <translation>Vos réglages n’ont pas été enregistrés</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n paquet</numerusform>
            <numerusform>%n paquets</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n game(s)</source>
        <translation>
            <numerusform>%n partie</numerusform>
            <numerusform>%n parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n heart(s)</source>
        <translation>
            <numerusform>%n cœur</numerusform>
            <numerusform>%n cœurs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tournament(s)</source>
        <translation>
            <numerusform>%n tournoi</numerusform>
            <numerusform>%n tournois</numerusform>
        </translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Tout sauvegarder…</translation>
    </message>
    <message>
        <source>Backup</source>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>DixitDesk backups</source>
        <translation>Sauvegardes DixitDesk</translation>
    </message>
    <message>
        <source>It brought {things}.</source>
        <translation>Vous avez récupéré {things}.</translation>
    </message>
    <message>
        <source>It held no game, heart, deck or tournament that is new here.</source>
        <translation>Les parties, cœurs, paquets et tournois qu’elle contient étaient déjà tous ici.</translation>
    </message>
    <message>
        <source>Keep it somewhere other than on this computer.</source>
        <translation>Conservez-la ailleurs que sur cet ordinateur.</translation>
    </message>
    <message>
        <source>Making the backup</source>
        <translation>Sauvegarde en cours</translation>
    </message>
    <message>
        <source>No backup was made</source>
        <translation>Aucune sauvegarde n’a été faite</translation>
    </message>
    <message>
        <source>Nothing was restored</source>
        <translation>Rien n’a été restauré</translation>
    </message>
    <message>
        <source>One file holds your games, album, cards, tournaments and settings. Restoring it adds to what is on a computer, and removes nothing.</source>
        <translation>Un seul fichier contient vos parties, votre album, vos cartes, vos tournois et vos réglages. Le restaurer ajoute ce qui manque sur l’ordinateur, sans rien supprimer.</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Restoring the backup</source>
        <translation>Restauration en cours</translation>
    </message>
    <message>
        <source>The backup is partly restored</source>
        <translation>La sauvegarde est restaurée en partie</translation>
    </message>
    <message>
        <source>The backup is restored</source>
        <translation>La sauvegarde est restaurée</translation>
    </message>
    <message>
        <source>The backup is saved</source>
        <translation>La sauvegarde est prête</translation>
    </message>
    <message>
        <source>The moves that could not be saved are not in it.</source>
        <translation>Les coups qui n’ont pas pu être enregistrés n’y figurent pas.</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>Card {number}: {title}</source>
        <translation>Carte {number}&#xa0;: {title}</translation>
    </message>
    <message>
        <source>The computer’s guess: {subjects}.</source>
        <translation>L’ordinateur croit voir&#xa0;: {subjects}.</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>L’image est introuvable.</translation>
    </message>
</context>
<context>
    <name>CardViewer</name>
    <message>
        <source>Card {number} of {count}</source>
        <translation>Carte {number} sur {count}</translation>
    </message>
    <message>
        <source>Choose this card</source>
        <translation>Choisir cette carte</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Move around the picture</source>
        <translation>Se déplacer dans l’image</translation>
    </message>
    <message>
        <source>Next card</source>
        <translation>Carte suivante</translation>
    </message>
    <message>
        <source>Previous card</source>
        <translation>Carte précédente</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoomer</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Dézoomer</translation>
    </message>
</context>
<context>
    <name>Command</name>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Export to a file</source>
        <translation>Exporter dans un fichier</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Large screen</source>
        <translation>Grand écran</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>Agrandir le texte</translation>
    </message>
    <message>
        <source>Last turn</source>
        <translation>Dernier tour</translation>
    </message>
    <message>
        <source>Look back</source>
        <translation>Revoir la partie</translation>
    </message>
    <message>
        <source>Mute effects and music</source>
        <translation>Couper les effets et la musique</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Ouvrir un fichier</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Joueurs</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Read out the clue, or the dice</source>
        <translation>Lire l’indice ou les dés</translation>
    </message>
    <message>
        <source>Read out whose move it is</source>
        <translation>Dire à qui c’est de jouer</translation>
    </message>
    <message>
        <source>Redo, in a tournament</source>
        <translation>Rétablir un changement du tournoi</translation>
    </message>
    <message>
        <source>Repeat the last announcement</source>
        <translation>Répéter la dernière annonce</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Réglages</translation>
    </message>
    <message>
        <source>Sight, sound and switches</source>
        <translation>Vue, son et contacteurs</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>Réduire le texte</translation>
    </message>
    <message>
        <source>Speech on or off</source>
        <translation>Activer ou couper la voix</translation>
    </message>
    <message>
        <source>Swap the two screens</source>
        <translation>Échanger les deux écrans</translation>
    </message>
    <message>
        <source>Undo, in a tournament</source>
        <translation>Annuler un changement du tournoi</translation>
    </message>
    <message>
        <source>Use phones</source>
        <translation>Jouer avec les téléphones</translation>
    </message>
</context>
<context>
    <name>ComputerRefusal</name>
    <message>
        <source>Computers cannot hold real cards. Remove them, or play with the app’s cards.</source>
        <translation>Un ordinateur ne peut pas tenir de vraies cartes. Retirez-le, ou jouez avec les cartes de l’application.</translation>
    </message>
    <message>
        <source>Line {number}: {reason}</source>
        <translation>Ligne {number}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>The card “{card}” is listed twice.</source>
        <translation>La carte «&#xa0;{card}&#xa0;» est citée deux fois.</translation>
    </message>
    <message>
        <source>The clue is empty.</source>
        <translation>L’indice est vide.</translation>
    </message>
    <message>
        <source>There is no card “{card}”. “deck show reveries” lists those of the built-in deck.</source>
        <translation>Il n’y a pas de carte «&#xa0;{card}&#xa0;». «&#xa0;deck show reveries&#xa0;» donne celles du paquet fourni.</translation>
    </message>
    <message>
        <source>There is no language “{name}”. Choose from: {known}.</source>
        <translation>La langue «&#xa0;{name}&#xa0;» n’est pas proposée. Au choix&#xa0;: {known}.</translation>
    </message>
</context>
<context>
    <name>Crash</name>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Accueil</translation>
    </message>
    <message>
        <source>Something went wrong</source>
        <translation>Un problème est survenu</translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <translation>Les détails sont dans {path}</translation>
    </message>
    <message>
        <source>The game is as it was after its last move, and you can go on. ({error})</source>
        <translation>La partie en est restée à son dernier coup, et vous pouvez continuer. ({error})</translation>
    </message>
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I am wearing headphones</source>
        <translation>Je porte un casque</translation>
    </message>
    <message>
        <source>It’s me, show the cards</source>
        <translation>C’est moi, montrez les cartes</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>C’est à {name}</translation>
    </message>
    <message>
        <source>With a screen reader, put your headphones on first.</source>
        <translation>Avec un lecteur d’écran, mettez d’abord votre casque.</translation>
    </message>
    <message>
        <source>Your cards are read aloud only if you say that you wear headphones.</source>
        <translation>Vos cartes ne sont lues que si vous indiquez porter un casque.</translation>
    </message>
    <message>
        <source>Your cards will be read aloud: put your headphones on.</source>
        <translation>Vos cartes vont être lues&#xa0;: mettez votre casque.</translation>
    </message>
</context>
<context>
    <name>DataTable</name>
    <message>
        <source>Column titles</source>
        <translation>Titres des colonnes</translation>
    </message>
    <message>
        <source>Nobody is found.</source>
        <translation>Aucun nom trouvé.</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Sorted by {column}</source>
        <translation>Tri&#xa0;: {column}</translation>
    </message>
    <message>
        <source>Sorted by {column}, in reverse</source>
        <translation>Tri inversé&#xa0;: {column}</translation>
    </message>
    <message>
        <source>not ticked</source>
        <translation>case non cochée</translation>
    </message>
    <message>
        <source>ticked</source>
        <translation>case cochée</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left unchanged:</source>
        <translation>
            <numerusform>%n carte inchangée&#xa0;:</numerusform>
            <numerusform>%n cartes inchangées&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) left out:</source>
        <translation>
            <numerusform>%n fichier laissé de côté&#xa0;:</numerusform>
            <numerusform>%n fichiers laissés de côté&#xa0;:</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden</source>
        <translation>
            <numerusform>%n masquée</numerusform>
            <numerusform>%n masquées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more</source>
        <translation>
            <numerusform>%n autre</numerusform>
            <numerusform>%n autres</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) added</source>
        <translation>
            <numerusform>%n image ajoutée</numerusform>
            <numerusform>%n images ajoutées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n picture(s) missing</source>
        <translation>
            <numerusform>%n image introuvable</numerusform>
            <numerusform>%n images introuvables</numerusform>
        </translation>
    </message>
    <message>
        <source>A name for the new deck</source>
        <translation>Un nom pour le nouveau paquet</translation>
    </message>
    <message>
        <source>A new name for the deck</source>
        <translation>Un nouveau nom pour le paquet</translation>
    </message>
    <message>
        <source>Add a folder</source>
        <translation>Ajouter un dossier</translation>
    </message>
    <message>
        <source>Add files or a ZIP</source>
        <translation>Ajouter des fichiers ou un ZIP</translation>
    </message>
    <message>
        <source>Adding pictures to {deck}</source>
        <translation>Ajout d’images à «&#xa0;{deck}&#xa0;»</translation>
    </message>
    <message>
        <source>An export leaves out cards without a picture.</source>
        <translation>Les cartes sans image ne sont pas exportées.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Delete this deck</source>
        <translation>Supprimer ce paquet</translation>
    </message>
    <message>
        <source>Delete {deck}?</source>
        <translation>Supprimer «&#xa0;{deck}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Describe</source>
        <translation>Décrire</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>Exporter quand même</translation>
    </message>
    <message>
        <source>Fill the card</source>
        <translation>Remplir la carte</translation>
    </message>
    <message>
        <source>Filling shows the middle of each picture, except where you chose a part yourself. The whole pictures are always kept.</source>
        <translation>Pour remplir la carte, on montre le milieu de l’image, sauf si vous l’avez recadrée vous-même. Les images entières sont toujours conservées.</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Masquée</translation>
    </message>
    <message>
        <source>Hide it from play</source>
        <translation>Masquer cette carte</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Garder la carte</translation>
    </message>
    <message>
        <source>Keep the deck</source>
        <translation>Garder le paquet</translation>
    </message>
    <message>
        <source>Make them fill their cards</source>
        <translation>Remplir les cartes avec les images</translation>
    </message>
    <message>
        <source>Move the frame down</source>
        <translation>Descendre le cadre</translation>
    </message>
    <message>
        <source>Move the frame left</source>
        <translation>Déplacer le cadre à gauche</translation>
    </message>
    <message>
        <source>Move the frame right</source>
        <translation>Déplacer le cadre à droite</translation>
    </message>
    <message>
        <source>Move the frame up</source>
        <translation>Monter le cadre</translation>
    </message>
    <message>
        <source>No pictures were added</source>
        <translation>Aucune image n’a été ajoutée</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Play with your own cards, drawings or photos: drop a folder, a ZIP or pictures on this window to make a deck.</source>
        <translation>Jouez avec vos cartes, vos dessins ou vos photos&#xa0;: déposez un dossier, un ZIP ou des images sur cette fenêtre pour créer un paquet.</translation>
    </message>
    <message>
        <source>Press the part of the picture that the card should show.</source>
        <translation>Appuyez sur la partie de l’image que la carte doit montrer.</translation>
    </message>
    <message>
        <source>Reframe</source>
        <translation>Recadrer</translation>
    </message>
    <message>
        <source>Reframe all</source>
        <translation>Tout recadrer</translation>
    </message>
    <message>
        <source>Remove this card</source>
        <translation>Retirer cette carte</translation>
    </message>
    <message>
        <source>Remove this card from the deck?</source>
        <translation>Retirer cette carte du paquet&#xa0;?</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Rotate</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Show it whole</source>
        <translation>Image entière</translation>
    </message>
    <message>
        <source>Show them all whole</source>
        <translation>Montrer les images entières</translation>
    </message>
    <message>
        <source>Someone who cannot see the card plays from these words.</source>
        <translation>Ces mots servent à jouer quand on ne voit pas la carte.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
    </message>
    <message>
        <source>The card as it will look</source>
        <translation>Aperçu de la carte</translation>
    </message>
    <message>
        <source>The deck is exported</source>
        <translation>Le paquet est exporté</translation>
    </message>
    <message>
        <source>The deck was not changed</source>
        <translation>Le paquet n’a pas été modifié</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>Le paquet n’a pas été supprimé</translation>
    </message>
    <message>
        <source>The deck was not exported</source>
        <translation>Le paquet n’a pas été exporté</translation>
    </message>
    <message>
        <source>The frame. The arrow keys move it, and + and - zoom.</source>
        <translation>Le cadre. Les flèches le déplacent, + et - règlent le zoom.</translation>
    </message>
    <message>
        <source>The game goes on with a placeholder.</source>
        <translation>La partie continue avec une image de remplacement.</translation>
    </message>
    <message>
        <source>These cards are model-drawn, and their texts model-written. Pick one to see it large.</source>
        <translation>Un modèle d’IA a dessiné ces cartes et écrit leurs textes. Choisissez-en une pour l’agrandir.</translation>
    </message>
    <message>
        <source>This is the computer’s guess. Correct it, or keep it.</source>
        <translation>Voici ce que l’ordinateur croit voir. Corrigez le texte, ou gardez-le.</translation>
    </message>
    <message>
        <source>To restore a picture, add it to its deck again.</source>
        <translation>Pour retrouver une image, ajoutez-la de nouveau à son paquet.</translation>
    </message>
    <message>
        <source>What is in the picture?</source>
        <translation>Que voit-on sur l’image&#xa0;?</translation>
    </message>
    <message>
        <source>Your original files stay where they are, and saved games keep their pictures.</source>
        <translation>Vos fichiers d’origine restent où ils sont, et les parties enregistrées gardent leurs images.</translation>
    </message>
    <message>
        <source>Zoom {zoom}%, {x}% from the left, {y}% from the top</source>
        <translation>Zoom {zoom}&#xa0;%, à {x}&#xa0;% du bord gauche et {y}&#xa0;% du haut</translation>
    </message>
</context>
<context>
    <name>DiceTray</name>
    <message>
        <source>Dice cup</source>
        <translation>Gobelet à dés</translation>
    </message>
</context>
<context>
    <name>Displays</name>
    <message>
        <source>A second screen!</source>
        <translation>Un deuxième écran&#xa0;!</translation>
    </message>
    <message>
        <source>It can show the table to everyone, while hands and votes stay on this screen.</source>
        <translation>Il peut montrer la table à tout le monde, pendant que les mains et les votes restent sur cet écran-ci.</translation>
    </message>
    <message>
        <source>No, thank you</source>
        <translation>Non, merci</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>L’utiliser</translation>
    </message>
</context>
<context>
    <name>Dixit</name>
    <message numerus="yes">
        <source>%n player(s) found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>%n personne a trouvé, mais pas tout le monde&#xa0;: bon indice&#xa0;!</numerusform>
            <numerusform>%n personnes ont trouvé, mais pas tout le monde&#xa0;: bon indice&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>A rabbit has reached the end of the track.</source>
        <translation>Un lapin a atteint le bout de la piste.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message>
        <source>Deciding turn</source>
        <translation>Manche décisive</translation>
    </message>
    <message numerus="yes">
        <source>Everyone draws back up to %n card(s).</source>
        <translation>
            <numerusform>Chacun complète sa main à %n carte.</numerusform>
            <numerusform>Chacun complète sa main à %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone has told their stories.</source>
        <translation>Tout le monde a fini de raconter.</translation>
    </message>
    <message>
        <source>First edition</source>
        <translation>Première édition</translation>
    </message>
    <message numerus="yes">
        <source>Hold %n card(s) each</source>
        <translation>
            <numerusform>%n carte en main</numerusform>
            <numerusform>%n cartes en main</numerusform>
        </translation>
    </message>
    <message>
        <source>In teams</source>
        <translation>En équipes</translation>
    </message>
    <message>
        <source>Pictures and clues
3 to 12 players</source>
        <translation>Images et indices
de 3 à 12 joueurs</translation>
    </message>
    <message numerus="yes">
        <source>Pile: %n card(s)</source>
        <translation>
            <numerusform>Pioche&#xa0;: %n carte</numerusform>
            <numerusform>Pioche&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Shuffle the discards into the pile.</source>
        <translation>Remélangez la défausse dans la pioche.</translation>
    </message>
    <message>
        <source>The bigger your crowd, the more points. But card {number} was a trap!</source>
        <translation>Plus le groupe est grand, plus on marque. Mais la carte {number} était piégée&#xa0;!</translation>
    </message>
    <message>
        <source>The deciding turn broke the tie.</source>
        <translation>La manche décisive a départagé les ex æquo.</translation>
    </message>
    <message>
        <source>The pile has run out.</source>
        <translation>La pioche est épuisée.</translation>
    </message>
    <message>
        <source>The table agreed to share the win.</source>
        <translation>Vous avez choisi de partager la victoire.</translation>
    </message>
    <message>
        <source>The table chose to stop here.</source>
        <translation>Vous avez choisi de vous arrêter là.</translation>
    </message>
    <message>
        <source>Then pass your hand to the next seat.</source>
        <translation>Puis chacun passe sa main à la personne suivante.</translation>
    </message>
    <message>
        <source>Too easy: everyone found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Trop facile&#xa0;: tout le monde a trouvé&#xa0;! 2 points à chacun, sauf au conteur.</translation>
    </message>
    <message>
        <source>Too hard: nobody found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Trop difficile&#xa0;: personne n’a trouvé&#xa0;! 2 points à chacun, sauf au conteur.</translation>
    </message>
    <message>
        <source>Turn {number}</source>
        <translation>Tour {number}</translation>
    </message>
    <message>
        <source>Turn {number} of {last}</source>
        <translation>Tour {number} sur {last}</translation>
    </message>
    <message>
        <source>alone on a card</source>
        <translation>vote isolé</translation>
    </message>
    <message>
        <source>clue too easy</source>
        <translation>indice trop facile</translation>
    </message>
    <message>
        <source>clue too hard</source>
        <translation>indice trop difficile</translation>
    </message>
    <message>
        <source>fell into the trap</source>
        <translation>dans le piège</translation>
    </message>
    <message>
        <source>found it</source>
        <translation>bien vu</translation>
    </message>
    <message>
        <source>good clue</source>
        <translation>bon indice</translation>
    </message>
    <message>
        <source>single vote</source>
        <translation>vote unique</translation>
    </message>
    <message>
        <source>vote voided</source>
        <translation>vote annulé</translation>
    </message>
    <message numerus="yes">
        <source>vote(s) on this card</source>
        <translation>
            <numerusform>vote reçu</numerusform>
            <numerusform>votes reçus</numerusform>
        </translation>
    </message>
    <message>
        <source>voted with a crowd</source>
        <translation>même vote que d’autres</translation>
    </message>
    <message>
        <source>votes (the maximum)</source>
        <translation>votes reçus (maximum)</translation>
    </message>
    <message numerus="yes">
        <source>{names} found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>{names} a trouvé, mais pas les autres&#xa0;: bon indice&#xa0;!</numerusform>
            <numerusform>{names} ont trouvé, mais pas tout le monde&#xa0;: bon indice&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is away, so there is no clue</source>
        <translation>{name} n’est pas là&#xa0;: pas d’indice</translation>
    </message>
    <message>
        <source>{name} said the clue aloud</source>
        <translation>{name} a dit son indice à voix haute</translation>
    </message>
    <message>
        <source>{name} tells</source>
        <translation>{name} raconte</translation>
    </message>
</context>
<context>
    <name>DixitBoard</name>
    <message numerus="yes">
        <source>%n vote(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
    <message>
        <source>No trap here</source>
        <translation>Pas de piège</translation>
    </message>
    <message>
        <source>On your table</source>
        <translation>Sur votre table</translation>
    </message>
    <message>
        <source>Played by {name}</source>
        <translation>Jouée par {name}</translation>
    </message>
    <message>
        <source>Safe</source>
        <translation>Ouf&#xa0;!</translation>
    </message>
    <message>
        <source>Told by {name}</source>
        <translation>Contée par {name}</translation>
    </message>
    <message>
        <source>Trap!</source>
        <translation>Piège&#xa0;!</translation>
    </message>
    <message>
        <source>fooled!</source>
        <translation>raté&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>found it!</source>
        <translation>
            <numerusform>bien vu&#xa0;!</numerusform>
            <numerusform>bien vu&#xa0;!</numerusform>
        </translation>
    </message>
    <message>
        <source>no points this time</source>
        <translation>aucun point cette fois</translation>
    </message>
    <message>
        <source>no votes</source>
        <translation>aucun vote</translation>
    </message>
    <message>
        <source>same vote</source>
        <translation>même vote</translation>
    </message>
    <message>
        <source>storyteller’s card</source>
        <translation>carte du conteur</translation>
    </message>
    <message>
        <source>{card}, chosen by {names}</source>
        <translation>{card}, choisie par {names}</translation>
    </message>
    <message>
        <source>{name}: vote voided</source>
        <translation>{name}&#xa0;: vote annulé</translation>
    </message>
</context>
<context>
    <name>DixitComputers</name>
    <message>
        <source>A computer stands in</source>
        <translation>Un ordinateur prend le relais</translation>
    </message>
    <message>
        <source>An idea</source>
        <translation>Une idée</translation>
    </message>
    <message>
        <source>Another card</source>
        <translation>Une autre carte</translation>
    </message>
    <message>
        <source>Card {number} made me dream of {thought}…</source>
        <translation>La carte {number} m’a fait rêver à {thought}…</translation>
    </message>
    <message>
        <source>Card {number}, no doubt about it!</source>
        <translation>La carte {number}, sans hésiter&#xa0;!</translation>
    </message>
    <message>
        <source>Card {number}, of course, for {thought}!</source>
        <translation>La carte {number}, bien sûr, pour {thought}&#xa0;!</translation>
    </message>
    <message>
        <source>Choose a card, then type your clue: computers cannot hear.</source>
        <translation>Choisissez une carte, puis tapez votre indice&#xa0;: les ordinateurs n’entendent pas.</translation>
    </message>
    <message numerus="yes">
        <source>Computers would only be guessing at the %n card(s) without a description.</source>
        <translation>
            <numerusform>Les ordinateurs joueraient au hasard avec %n carte sans description.</numerusform>
            <numerusform>Les ordinateurs joueraient au hasard avec les %n cartes sans description.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daydreams.</source>
        <translation>Aime rêvasser.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>C’est fait</translation>
    </message>
    <message>
        <source>Everyone else, cover your ears!</source>
        <translation>Les autres, bouchez-vous les oreilles&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone may look. Computers cannot hear: who will type the clue?</source>
        <translation>Tout le monde peut regarder. Les ordinateurs n’entendent pas&#xa0;: qui tape l’indice&#xa0;?</translation>
    </message>
    <message>
        <source>Hear the idea</source>
        <translation>Écouter l’idée</translation>
    </message>
    <message>
        <source>I checked, and card {number} is just that.</source>
        <translation>J’ai vérifié&#xa0;: la carte {number}, c’est tout à fait ça.</translation>
    </message>
    <message>
        <source>In card {number}, I noticed {thought}.</source>
        <translation>Sur la carte {number}, j’ai remarqué {thought}.</translation>
    </message>
    <message>
        <source>In my card, I saw {subjects}.</source>
        <translation>Sur ma carte, j’ai vu {subjects}.</translation>
    </message>
    <message>
        <source>Let a computer keep the seat</source>
        <translation>Confier sa place à un ordinateur</translation>
    </message>
    <message>
        <source>Let them guess</source>
        <translation>Sans le taper</translation>
    </message>
    <message>
        <source>Likes long clues.</source>
        <translation>Aime les indices longs.</translation>
    </message>
    <message>
        <source>Likes short clues.</source>
        <translation>Aime les indices courts.</translation>
    </message>
    <message>
        <source>Likes to make the cards talk.</source>
        <translation>Aime faire parler les cartes.</translation>
    </message>
    <message>
        <source>My card made me think of {thought}.</source>
        <translation>Ma carte m’a fait penser à {thought}.</translation>
    </message>
    <message>
        <source>Oh, I saw just that in card {number}…</source>
        <translation>Oh, c’est ce que je voyais dans la carte {number}…</translation>
    </message>
    <message>
        <source>Plays it safe.</source>
        <translation>Joue la prudence.</translation>
    </message>
    <message>
        <source>Take over</source>
        <translation>Reprendre la main</translation>
    </message>
    <message>
        <source>Takes risks.</source>
        <translation>Prend des risques.</translation>
    </message>
    <message>
        <source>The computers do not know {words}.</source>
        <translation>Les ordinateurs ne connaissent pas {words}.</translation>
    </message>
    <message>
        <source>Thinking…</source>
        <translation>Réfléchit…</translation>
    </message>
    <message>
        <source>Type your clue</source>
        <translation>Tapez votre indice</translation>
    </message>
    <message>
        <source>Types a clue for you. Press again for another.</source>
        <translation>Écrit un indice pour vous. Appuyez encore pour en avoir un autre.</translation>
    </message>
    <message>
        <source>{name}: {words}</source>
        <translation>{name}&#xa0;: {words}</translation>
    </message>
</context>
<context>
    <name>DixitHands</name>
    <message>
        <source>A mistake? Pick that player’s rabbit.</source>
        <translation>Une erreur&#xa0;? Appuyez sur le lapin de cette personne.</translation>
    </message>
    <message>
        <source>After 3, 2, 1, show its number on your fingers.</source>
        <translation>Après 3, 2, 1, montrez le numéro avec vos doigts.</translation>
    </message>
    <message numerus="yes">
        <source>Card(s) {numbers}</source>
        <translation>
            <numerusform>Carte {numbers}</numerusform>
            <numerusform>Cartes {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Does {name} vote for a second card?</source>
        <translation>{name} vote aussi pour une deuxième carte&#xa0;?</translation>
    </message>
    <message>
        <source>First, {name} votes and traps a card in secret.</source>
        <translation>D’abord, {name} vote et piège une carte en secret.</translation>
    </message>
    <message>
        <source>First, {name} votes in secret.</source>
        <translation>D’abord, {name} vote en secret.</translation>
    </message>
    <message>
        <source>For two cards, hold up a note.</source>
        <translation>Pour deux cartes, écrivez leurs numéros sur un papier.</translation>
    </message>
    <message>
        <source>Hands up! Press the card that {name} shows.</source>
        <translation>Levez les mains&#xa0;! Appuyez sur la carte que montre {name}.</translation>
    </message>
    <message>
        <source>Keep your choice to yourself until then.</source>
        <translation>D’ici là, gardez votre choix pour vous.</translation>
    </message>
    <message>
        <source>Not card {number}</source>
        <translation>Pas la carte {number}</translation>
    </message>
    <message>
        <source>One thumb down is 11, and two are 12.</source>
        <translation>Un pouce vers le bas vaut 11, deux pouces valent 12.</translation>
    </message>
    <message>
        <source>Only card {number}</source>
        <translation>Seulement la carte {number}</translation>
    </message>
    <message>
        <source>Partners, whisper which card is yours.</source>
        <translation>Dites tout bas à votre partenaire quelle carte vous avez donnée.</translation>
    </message>
    <message>
        <source>Ready to vote</source>
        <translation>Je vote</translation>
    </message>
    <message>
        <source>Ready? 3, 2, 1…</source>
        <translation>Prêts&#xa0;? 3, 2, 1…</translation>
    </message>
    <message>
        <source>Set the trap in secret</source>
        <translation>Poser le piège en secret</translation>
    </message>
    <message>
        <source>Vote in secret</source>
        <translation>Voter en secret</translation>
    </message>
    <message>
        <source>Which card?</source>
        <translation>Quelle carte&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, press the card that you vote for.</source>
        <translation>{name}, appuyez sur la carte pour laquelle vous votez.</translation>
    </message>
    <message>
        <source>{name}, that is your own card. Choose another.</source>
        <translation>{name}, c’est votre propre carte. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>{name}, that is your team’s card. Choose another.</source>
        <translation>{name}, c’est la carte de votre équipe. Choisissez-en une autre.</translation>
    </message>
</context>
<context>
    <name>DixitPads</name>
    <message>
        <source>Card {number}: press {button}.</source>
        <translation>Carte {number}&#xa0;: appuyez sur {button}.</translation>
    </message>
    <message>
        <source>Has voted</source>
        <translation>A voté</translation>
    </message>
    <message>
        <source>Hide your pad, and press the button by the card you want.</source>
        <translation>Manette cachée, appuyez sur le bouton de la carte.</translation>
    </message>
    <message>
        <source>I have no pad</source>
        <translation>Je n’ai pas de manette</translation>
    </message>
    <message>
        <source>It’s mine!</source>
        <translation>C’est la mienne&#xa0;!</translation>
    </message>
    <message>
        <source>Last chance to change your vote!</source>
        <translation>Dernière chance de changer votre vote&#xa0;!</translation>
    </message>
    <message>
        <source>Now the trap</source>
        <translation>Et le piège&#xa0;?</translation>
    </message>
    <message>
        <source>Press two cards for two votes. Press one again to keep only that one.</source>
        <translation>Deux cartes, deux votes. Rappuyez sur l’une pour ne garder que celle-là.</translation>
    </message>
    <message>
        <source>Swap pads</source>
        <translation>Échanger les manettes</translation>
    </message>
    <message>
        <source>Vote with the pads</source>
        <translation>Voter à la manette</translation>
    </message>
    <message>
        <source>Without pads</source>
        <translation>Sans manettes</translation>
    </message>
    <message>
        <source>Your own card gives a long rumble. Press again to change your vote.</source>
        <translation>Longue vibration&#xa0;: c’est votre carte. Rappuyez pour changer de vote.</translation>
    </message>
    <message>
        <source>{name}, take a pad and press its button {button}.</source>
        <translation>{name}, prenez une manette et appuyez sur le bouton {button}.</translation>
    </message>
    <message>
        <source>{name}, your second press sets the trap.</source>
        <translation>{name}, le second appui pose le piège.</translation>
    </message>
</context>
<context>
    <name>DixitPrivate</name>
    <message>
        <source>A good clue is found by some players, but not by all of them.</source>
        <translation>Un bon indice est compris par certains, mais pas par tout le monde.</translation>
    </message>
    <message>
        <source>Choose a card, then say your clue aloud or type it.</source>
        <translation>Choisissez une carte, puis dites ou tapez votre indice.</translation>
    </message>
    <message>
        <source>Clue</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Enlarge</source>
        <translation>Agrandir</translation>
    </message>
    <message>
        <source>Fool the others: each vote for your card earns you a point.</source>
        <translation>Bluffez&#xa0;: chaque vote pour votre carte vous rapporte un point.</translation>
    </message>
    <message>
        <source>Give any clue you like, before you have seen your cards!</source>
        <translation>Donnez l’indice que vous voulez, avant d’avoir vu vos cartes&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>Give the card(s)</source>
        <translation>
            <numerusform>Donner cette carte</numerusform>
            <numerusform>Donner ces cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Give this clue</source>
        <translation>Donner cet indice</translation>
    </message>
    <message>
        <source>I said it aloud</source>
        <translation>Je l’ai dit à voix haute</translation>
    </message>
    <message>
        <source>Look for the storyteller’s card. You cannot vote for your own.</source>
        <translation>Cherchez la carte du conteur. Vous ne pouvez pas voter pour votre propre carte.</translation>
    </message>
    <message>
        <source>Set the trap</source>
        <translation>Poser le piège</translation>
    </message>
    <message>
        <source>Trap the card that you think the others will choose.</source>
        <translation>Piégez la carte que, selon vous, les autres vont choisir.</translation>
    </message>
    <message>
        <source>Type your clue (optional)</source>
        <translation>Tapez votre indice (facultatif)</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>Voter</translation>
    </message>
    <message numerus="yes">
        <source>Vote for card(s) {numbers}</source>
        <translation>
            <numerusform>Voter pour la carte {numbers}</numerusform>
            <numerusform>Voter pour les cartes {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Vote for one or two cards</source>
        <translation>Voter pour une ou deux cartes</translation>
    </message>
    <message>
        <source>Whose card it is does not matter: only the votes will count.</source>
        <translation>Peu importe à qui est la carte&#xa0;: seuls les votes compteront.</translation>
    </message>
    <message>
        <source>You may choose two cards. Finding it with a single vote earns a point more.</source>
        <translation>Vous pouvez choisir deux cartes. Trouver avec un seul vote rapporte un point de plus.</translation>
    </message>
    <message>
        <source>You may vote for your own card. But mind the storyteller’s trap!</source>
        <translation>Vous pouvez voter pour votre propre carte. Mais gare au piège du conteur&#xa0;!</translation>
    </message>
    <message>
        <source>Your team’s</source>
        <translation>Votre équipe</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Votre carte</translation>
    </message>
    <message numerus="yes">
        <source>{name}, choose the %n card(s) closest to the clue.</source>
        <translation>
            <numerusform>{name}, choisissez la carte la plus proche de l’indice.</numerusform>
            <numerusform>{name}, choisissez les %n cartes les plus proches de l’indice.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, now trap a card. Whoever votes for it scores nothing.</source>
        <translation>{name}, piégez maintenant une carte. Voter pour elle ne rapportera rien.</translation>
    </message>
    <message>
        <source>{name}, which card did {storyteller} play?</source>
        <translation>{name}, quelle est la carte jouée par {storyteller}&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, which card will the most players choose?</source>
        <translation>{name}, quelle carte sera la plus choisie&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, your turn to tell</source>
        <translation>{name}, à vous de raconter</translation>
    </message>
</context>
<context>
    <name>DixitReal</name>
    <message>
        <source>Change the owners</source>
        <translation>Changer à qui sont les cartes</translation>
    </message>
    <message>
        <source>Change the votes</source>
        <translation>Modifier les votes</translation>
    </message>
    <message>
        <source>Correct the vote</source>
        <translation>Corriger le vote</translation>
    </message>
    <message>
        <source>Correct this turn</source>
        <translation>Corriger ce tour</translation>
    </message>
    <message>
        <source>Correcting turn {number}</source>
        <translation>Correction du tour {number}</translation>
    </message>
    <message>
        <source>Count the points</source>
        <translation>Compter les points</translation>
    </message>
    <message>
        <source>Don’t count it</source>
        <translation>Ne pas le compter</translation>
    </message>
    <message>
        <source>Give your cards, shuffle them and lay them in a row. Then pick your rabbit to vote.</source>
        <translation>Donnez vos cartes, mélangez-les et alignez-les. Puis choisissez votre lapin pour voter.</translation>
    </message>
    <message>
        <source>Is this how everyone voted?</source>
        <translation>Tout le monde a bien voté ainsi&#xa0;?</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <translation>C’est la mienne</translation>
    </message>
    <message>
        <source>Note the clue (optional)</source>
        <translation>Noter l’indice (facultatif)</translation>
    </message>
    <message>
        <source>Our votes lie on the table</source>
        <translation>Nos votes sont sur la table</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Vote in secret here</source>
        <translation>Voter ici, en secret</translation>
    </message>
    <message>
        <source>Which card did the storyteller trap?</source>
        <translation>Quelle carte le conteur a-t-il piégée&#xa0;?</translation>
    </message>
    <message>
        <source>Whose is card {number}?</source>
        <translation>À qui est la carte {number}&#xa0;?</translation>
    </message>
    <message>
        <source>Whose?</source>
        <translation>À qui&#xa0;?</translation>
    </message>
    <message>
        <source>voted for…</source>
        <translation>a voté pour…</translation>
    </message>
    <message>
        <source>{name} voted twice</source>
        <translation>{name} a voté deux fois</translation>
    </message>
    <message>
        <source>{name}, which card did you vote for?</source>
        <translation>{name}, pour quelle carte avez-vous voté&#xa0;?</translation>
    </message>
    <message>
        <source>{name}, whose card did you vote for?</source>
        <translation>{name}, à qui est la carte que vous avez choisie&#xa0;?</translation>
    </message>
    <message>
        <source>{name}: that is a vote for your own card, which is not allowed.</source>
        <translation>{name}, vous ne pouvez pas voter pour votre propre carte.</translation>
    </message>
    <message>
        <source>{name}’s card</source>
        <translation>Carte jouée par {name}</translation>
    </message>
</context>
<context>
    <name>DixitRefusal</name>
    <message>
        <source>A clue has at most {longest} characters.</source>
        <translation>Un indice compte au plus {longest} caractères.</translation>
    </message>
    <message>
        <source>Every player must be in exactly one team of two.</source>
        <translation>Chacun doit faire partie d’une équipe de deux, et d’une seule.</translation>
    </message>
    <message>
        <source>Only the storyteller gives the clue.</source>
        <translation>Seul le conteur donne l’indice.</translation>
    </message>
    <message>
        <source>Only the storyteller of a Party game traps a card.</source>
        <translation>Seul le conteur piège une carte, et seulement avec les règles Party.</translation>
    </message>
    <message>
        <source>Players join one at a time.</source>
        <translation>On rejoint la partie une personne à la fois.</translation>
    </message>
    <message>
        <source>Teams come and go in pairs.</source>
        <translation>On arrive et on part par équipe de deux.</translation>
    </message>
    <message>
        <source>Teams need an even number of players, not {players}.</source>
        <translation>Pour jouer en équipes, il faut un nombre pair de joueurs, pas {players}.</translation>
    </message>
    <message>
        <source>That player has already chosen.</source>
        <translation>Cette personne a déjà choisi.</translation>
    </message>
    <message>
        <source>The cards are numbered from 1 to {highest}.</source>
        <translation>Les cartes sont numérotées de 1 à {highest}.</translation>
    </message>
    <message>
        <source>The others are showing their votes, so yours stands.</source>
        <translation>Les autres montrent leurs votes&#xa0;: le vôtre ne peut plus changer.</translation>
    </message>
    <message>
        <source>The same card is in the deck twice.</source>
        <translation>La même carte figure deux fois dans le paquet.</translation>
    </message>
    <message>
        <source>The storyteller does not vote.</source>
        <translation>Le conteur ne vote pas.</translation>
    </message>
    <message>
        <source>The storyteller must trap one card.</source>
        <translation>Le conteur doit piéger une carte.</translation>
    </message>
    <message>
        <source>These rules have no teams.</source>
        <translation>Ces règles ne prévoient pas d’équipes.</translation>
    </message>
    <message>
        <source>This game cannot be corrected any more.</source>
        <translation>Cette partie ne peut plus être corrigée.</translation>
    </message>
    <message>
        <source>Turn {number} has not been played.</source>
        <translation>Le tour {number} n’a pas été joué.</translation>
    </message>
    <message>
        <source>{players} players need {needed} cards, and the deck has only {cards}.</source>
        <translation>À {players} joueurs, il faut {needed} cartes, et le paquet n’en compte que {cards}.</translation>
    </message>
    <message>
        <source>{player} has no vote: a team votes through the partner who gave no card, and the storyteller’s team not at all.</source>
        <translation>{player} ne vote pas&#xa0;: dans une équipe, c’est la personne qui n’a pas donné de carte qui vote, et l’équipe du conteur ne vote pas.</translation>
    </message>
    <message>
        <source>{player} has not voted.</source>
        <translation>{player} n’a pas voté.</translation>
    </message>
    <message numerus="yes">
        <source>{player} must play exactly %n card(s).</source>
        <translation>
            <numerusform>{player} doit jouer exactement %n carte.</numerusform>
            <numerusform>{player} doit jouer exactement %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{player} must vote for one card, or at most %n different ones.</source>
        <translation>
            <numerusform>{player} doit voter pour une seule carte.</numerusform>
            <numerusform>{player} doit voter pour une carte, ou au plus %n cartes différentes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{player}, you cannot vote for your own card.</source>
        <translation>{player}, vous ne pouvez pas voter pour votre propre carte.</translation>
    </message>
</context>
<context>
    <name>DixitReveal</name>
    <message>
        <source>Next turn</source>
        <translation>Tour suivant</translation>
    </message>
    <message>
        <source>Play a deciding turn</source>
        <translation>Jouer une manche décisive</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer à jouer</translation>
    </message>
    <message>
        <source>Share the win</source>
        <translation>Partager la victoire</translation>
    </message>
    <message>
        <source>Stop after turn {number}</source>
        <translation>Terminer après le tour {number}</translation>
    </message>
    <message>
        <source>That correction moves the end of the game.</source>
        <translation>Cette correction change la fin de la partie.</translation>
    </message>
    <message>
        <source>The votes are in…</source>
        <translation>Voyons les votes…</translation>
    </message>
    <message>
        <source>{names} are tied!</source>
        <translation>{names} sont à égalité&#xa0;!</translation>
    </message>
</context>
<context>
    <name>DixitRoom</name>
    <message numerus="yes">
        <source>%n card(s) face down</source>
        <translation>
            <numerusform>%n carte face cachée</numerusform>
            <numerusform>%n cartes face cachée</numerusform>
        </translation>
    </message>
    <message>
        <source>Away</source>
        <translation>Pas là</translation>
    </message>
    <message>
        <source>Cast my vote</source>
        <translation>Valider mon vote</translation>
    </message>
    <message>
        <source>Does not vote</source>
        <translation>Ne vote pas</translation>
    </message>
    <message>
        <source>Done · change?</source>
        <translation>C’est fait · Modifier</translation>
    </message>
    <message>
        <source>Every card is in. Everyone may look.</source>
        <translation>Toutes les cartes sont là. Tout le monde peut regarder.</translation>
    </message>
    <message>
        <source>Everyone has voted. Gather round!</source>
        <translation>Tout le monde a voté. Approchez&#xa0;!</translation>
    </message>
    <message>
        <source>In a hurry? Type your votes, without the curtain</source>
        <translation>Plus rapide&#xa0;: taper les votes, sans le rideau</translation>
    </message>
    <message>
        <source>Nothing you type shows</source>
        <translation>Rien ne s’affiche</translation>
    </message>
    <message>
        <source>One by one</source>
        <translation>Une par une</translation>
    </message>
    <message>
        <source>One partner gives a card, and the other will vote. Pick your rabbit.</source>
        <translation>Par équipe, une personne donne une carte et l’autre votera. Choisissez votre lapin.</translation>
    </message>
    <message>
        <source>Pick your rabbit to give a card, or to take one back.</source>
        <translation>Choisissez votre lapin pour donner une carte, ou pour la reprendre.</translation>
    </message>
    <message>
        <source>Pick your rabbit to vote, or to take your vote back.</source>
        <translation>Choisissez votre lapin pour voter, ou pour changer votre vote.</translation>
    </message>
    <message>
        <source>Reveal the votes</source>
        <translation>Révéler les votes</translation>
    </message>
    <message>
        <source>Shows and reads out every card for the same time.</source>
        <translation>Montre et décrit chaque carte pendant la même durée.</translation>
    </message>
    <message>
        <source>The others wait for the clue.</source>
        <translation>Les autres attendent l’indice.</translation>
    </message>
    <message>
        <source>Turn the cards over</source>
        <translation>Retourner les cartes</translation>
    </message>
    <message>
        <source>Two votes? Type 3+5</source>
        <translation>Deux votes&#xa0;? Tapez 3+5</translation>
    </message>
    <message>
        <source>Vote in turn</source>
        <translation>Voter à tour de rôle</translation>
    </message>
    <message>
        <source>Wait!</source>
        <translation>Attendez&#xa0;!</translation>
    </message>
    <message>
        <source>Waits for the clue</source>
        <translation>Attend l’indice</translation>
    </message>
    <message>
        <source>Which card is the storyteller’s?</source>
        <translation>Où est la carte du conteur&#xa0;?</translation>
    </message>
    <message>
        <source>Which card will most players choose?</source>
        <translation>Quelle carte sera la plus choisie&#xa0;?</translation>
    </message>
    <message>
        <source>Who votes?</source>
        <translation>Qui vote&#xa0;?</translation>
    </message>
    <message>
        <source>Will vote</source>
        <translation>Va voter</translation>
    </message>
    <message>
        <source>Your move!</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>{name} is the storyteller</source>
        <translation>C’est {name} qui raconte</translation>
    </message>
    <message>
        <source>{name}, hide the keys, type the card’s number, then press Enter.</source>
        <translation>{name}, cachez le clavier, tapez le numéro de la carte et appuyez sur Entrée.</translation>
    </message>
</context>
<context>
    <name>DixitRules</name>
    <message>
        <source>1. Voting for your own card. Here it is marked, and cannot be chosen.</source>
        <translation>1. Voter pour sa propre carte. Ici, elle est signalée et ne peut pas être choisie.</translation>
    </message>
    <message>
        <source>2. A clue so plain that everyone finds it. The storyteller then scores nothing.</source>
        <translation>2. Un indice si clair que tout le monde trouve. Le conteur ne marque alors rien.</translation>
    </message>
    <message>
        <source>3. Forgetting the bonus points for votes on your card. Here they are counted for you.</source>
        <translation>3. Oublier les points bonus des votes reçus. Ici, ils sont comptés pour vous.</translation>
    </message>
    <message>
        <source>4. Forgetting to refill your hand. Here that happens by itself.</source>
        <translation>4. Oublier de compléter sa main. Ici, cela se fait tout seul.</translation>
    </message>
    <message>
        <source>A classic game ends when a rabbit reaches 30, or when the pile runs out and is not reshuffled. A short game ends when everyone has told twice.</source>
        <translation>Une partie classique s’arrête quand un lapin atteint 30 points, ou quand la pioche s’épuise sans être remélangée&#xa0;; une partie courte, quand tout le monde a raconté deux fois.</translation>
    </message>
    <message>
        <source>A kitten sees a lion</source>
        <translation>Un chaton voit un lion</translation>
    </message>
    <message>
        <source>Coming, going, and real cards</source>
        <translation>Arrivées, départs et vraies cartes</translation>
    </message>
    <message>
        <source>Do you own the boxed game? Any expansion mixes with any other, and a large group does best with the Odyssey rules.</source>
        <translation>Vous avez la boîte&#xa0;? Toutes les extensions se mélangent, et les règles d’Odyssey conviennent mieux aux grands groupes.</translation>
    </message>
    <message>
        <source>Each of the others secretly gives the card from their hand that fits the clue best.</source>
        <translation>Chacun des autres donne en secret la carte de sa main qui va le mieux avec l’indice.</translation>
    </message>
    <message>
        <source>Everyone but the storyteller votes, and never for their own card.</source>
        <translation>Tout le monde vote, sauf le conteur, et jamais pour sa propre carte.</translation>
    </message>
    <message>
        <source>Everyone found it, or nobody did? Nothing for the storyteller, and 2 points for each of the others.</source>
        <translation>Tout le monde a trouvé, ou personne&#xa0;? Rien pour le conteur, et 2 points pour chacun des autres.</translation>
    </message>
    <message>
        <source>Everyone holds six cards that nobody else may see.</source>
        <translation>Chacun a en main six cartes que les autres ne doivent pas voir.</translation>
    </message>
    <message>
        <source>Far from home</source>
        <translation>Loin de la maison</translation>
    </message>
    <message>
        <source>For 6 to 12, with five cards each. The storyteller gives the clue before looking. Then everyone gives a card and votes, their own allowed, and the storyteller secretly traps one card.</source>
        <translation>De 6 à 12, avec cinq cartes chacun. Le conteur donne l’indice sans regarder sa main. Puis tout le monde donne une carte et vote, même pour la sienne, et le conteur en piège une en secret.</translation>
    </message>
    <message>
        <source>Four usual mistakes</source>
        <translation>Quatre erreurs courantes</translation>
    </message>
    <message>
        <source>From 7 players you may vote for two cards. Find the storyteller’s with a single vote, and you get 1 point more.</source>
        <translation>À 7 ou plus, on peut voter pour deux cartes. Trouver celle du conteur avec un seul vote rapporte 1 point de plus.</translation>
    </message>
    <message>
        <source>Good to know</source>
        <translation>Bon à savoir</translation>
    </message>
    <message>
        <source>Hands are refilled, and the next player tells.</source>
        <translation>Chacun complète sa main, et la personne suivante raconte.</translation>
    </message>
    <message>
        <source>Hands then move one seat on. The game ends when everyone has told once.</source>
        <translation>Chacun passe ensuite sa main à la personne suivante. La partie s’arrête quand tous ont raconté une fois.</translation>
    </message>
    <message>
        <source>In every other team, one partner gives a card and the other votes. Teams score as players do, with at most 3 points for votes on their card.</source>
        <translation>Dans les autres équipes, l’un donne une carte et l’autre vote. Les équipes marquent comme des joueurs, avec au plus 3 points pour les votes reçus.</translation>
    </message>
    <message>
        <source>In the first edition, with three players, the storyteller and a sole finder get 4 points each.</source>
        <translation>Dans la première édition, à trois, si une seule personne trouve, elle et le conteur marquent 4 points chacun.</translation>
    </message>
    <message>
        <source>Keep real cards sorted and sleeved, the pieces in bags, and the box upright, dry and out of the sun.</source>
        <translation>Rangez les vraies cartes triées et sous pochettes, les pions en sachets, et la boîte debout, au sec et à l’abri du soleil.</translation>
    </message>
    <message>
        <source>Odyssey seats up to 12. Votes on your card earn at most 3 points a turn, and played cards are reshuffled.</source>
        <translation>Odyssey va jusqu’à 12 joueurs. Les votes reçus rapportent au plus 3 points par tour, et les cartes jouées sont remélangées.</translation>
    </message>
    <message>
        <source>Odyssey, and the first edition</source>
        <translation>Odyssey et la première édition</translation>
    </message>
    <message>
        <source>On top of that, each vote for your card earns you a bonus point, unless you are the storyteller.</source>
        <translation>En plus, chaque vote pour votre carte vous rapporte un point bonus, sauf si vous êtes le conteur.</translation>
    </message>
    <message>
        <source>One player tells</source>
        <translation>Le conteur raconte</translation>
    </message>
    <message>
        <source>Open Players in the menu when someone joins, leaves or walks off.</source>
        <translation>Ouvrez «&#xa0;Joueurs&#xa0;» dans le menu quand quelqu’un arrive, part ou s’absente.</translation>
    </message>
    <message>
        <source>Partners sit opposite each other, hold four cards each and share a rabbit. The storyteller’s partner adds a card, and their team does not vote.</source>
        <translation>Les partenaires se font face, ont quatre cartes chacun et partagent un lapin. Le partenaire du conteur ajoute une carte, et leur équipe ne vote pas.</translation>
    </message>
    <message>
        <source>Some found the card, but not all? 3 points for the storyteller and for each finder.</source>
        <translation>Certains ont trouvé la carte, mais pas tous&#xa0;? 3 points pour le conteur et pour chacun d’eux.</translation>
    </message>
    <message>
        <source>Sundays at Grandma’s</source>
        <translation>Le dimanche chez Mamie</translation>
    </message>
    <message>
        <source>The best clue is one that only some will catch: a memory you share, or a tiny detail of the picture.</source>
        <translation>Le meilleur indice ne parle qu’à quelques-uns&#xa0;: un souvenir commun, ou un tout petit détail de l’image.</translation>
    </message>
    <message>
        <source>The cards are shuffled and laid out with numbers. Which one is the storyteller’s?</source>
        <translation>Les cartes sont mélangées, étalées et numérotées. Laquelle est celle du conteur&#xa0;?</translation>
    </message>
    <message>
        <source>The furthest rabbit wins. Tied leaders share the win or, if you chose so, play a deciding turn.</source>
        <translation>Le lapin le plus avancé gagne. À égalité, on partage la victoire ou, si vous l’avez choisi, on joue une manche décisive.</translation>
    </message>
    <message>
        <source>The others bluff</source>
        <translation>Les autres bluffent</translation>
    </message>
    <message>
        <source>The rabbits hop</source>
        <translation>Les lapins bondissent</translation>
    </message>
    <message>
        <source>The storyteller secretly picks one and gives a clue about it: a word, a saying, a tune, even a noise.</source>
        <translation>Le conteur en choisit une en secret et donne un indice&#xa0;: un mot, un dicton, un air, ou même un bruit.</translation>
    </message>
    <message>
        <source>Vote in secret</source>
        <translation>On vote en secret</translation>
    </message>
    <message>
        <source>Who wins?</source>
        <translation>Qui gagne&#xa0;?</translation>
    </message>
    <message>
        <source>With real cards, the app is your track, your rabbits and your voting dials. To mend a mistake, choose Look back, then Correct this turn.</source>
        <translation>Avec de vraies cartes, l’application remplace la piste, les lapins et les molettes de vote. En cas d’erreur&#xa0;: «&#xa0;Revoir la partie&#xa0;», puis «&#xa0;Corriger ce tour&#xa0;».</translation>
    </message>
    <message>
        <source>With three players, you hold seven cards and give two.</source>
        <translation>À trois, on a sept cartes en main et on en donne deux.</translation>
    </message>
    <message>
        <source>You score a point for each vote on the card you chose, 5 at most. Alone, or in the trap, you score nothing.</source>
        <translation>Vous marquez un point par vote sur la carte choisie, 5 au plus. Un vote isolé ou tombé dans le piège ne rapporte rien.</translation>
    </message>
    <message>
        <source>a newcomer starts level with the last rabbit, and whoever leaves cannot win.</source>
        <translation>en arrivant, on commence sur la case du dernier lapin&#xa0;; en partant, on renonce à gagner.</translation>
    </message>
    <message>
        <source>everyone plays a deciding turn, but no rabbit moves. The leaders who score most in it stay in, until one is left or you agree to share.</source>
        <translation>tout le monde joue une manche décisive, mais aucun lapin n’avance. Les ex æquo qui y marquent le plus continuent, jusqu’à une victoire, partagée ou non.</translation>
    </message>
    <message>
        <source>the point for a single vote also counts when everyone found the card.</source>
        <translation>le point du vote unique compte aussi quand tout le monde a trouvé.</translation>
    </message>
    <message>
        <source>you may not vote for your team’s card. Votes on the card of the storyteller’s partner always earn that team points.</source>
        <translation>on ne vote pas pour la carte de son équipe. Les votes pour la carte du partenaire du conteur rapportent toujours des points à leur équipe.</translation>
    </message>
</context>
<context>
    <name>DixitSeats</name>
    <message>
        <source>A computer joins</source>
        <translation>Un ordinateur arrive</translation>
    </message>
    <message>
        <source>A new name</source>
        <translation>Un nouveau prénom</translation>
    </message>
    <message>
        <source>A newcomer starts level with the last rabbit.</source>
        <translation>La personne qui arrive commence sur la case du dernier lapin.</translation>
    </message>
    <message>
        <source>A team joins</source>
        <translation>Une équipe arrive</translation>
    </message>
    <message>
        <source>Abandon this turn</source>
        <translation>Abandonner ce tour</translation>
    </message>
    <message>
        <source>After whom does {name} sit?</source>
        <translation>{name} joue après qui&#xa0;?</translation>
    </message>
    <message>
        <source>And their partner?</source>
        <translation>Qui complète l’équipe&#xa0;?</translation>
    </message>
    <message>
        <source>Finish their turn at random</source>
        <translation>Finir son tour au hasard</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Est de retour</translation>
    </message>
    <message>
        <source>Leaves</source>
        <translation>S’en va</translation>
    </message>
    <message>
        <source>Newcomers can sit down once this turn is revealed.</source>
        <translation>On pourra rejoindre la partie à la fin de ce tour.</translation>
    </message>
    <message>
        <source>No, stay</source>
        <translation>Non, rester</translation>
    </message>
    <message>
        <source>Not just yet</source>
        <translation>Un instant</translation>
    </message>
    <message>
        <source>Play for them at random</source>
        <translation>Jouer au hasard à sa place</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Someone joins</source>
        <translation>Quelqu’un arrive</translation>
    </message>
    <message>
        <source>The table cannot do without {name}</source>
        <translation>Impossible de continuer sans {name}</translation>
    </message>
    <message>
        <source>There is no room</source>
        <translation>Il n’y a plus de place</translation>
    </message>
    <message>
        <source>Who joins?</source>
        <translation>Qui arrive&#xa0;?</translation>
    </message>
    <message>
        <source>Whoever leaves cannot win, and their cards are discarded.</source>
        <translation>Qui quitte la partie ne peut plus gagner, et ses cartes sont défaussées.</translation>
    </message>
    <message>
        <source>Yes, leave</source>
        <translation>Oui, partir</translation>
    </message>
    <message numerus="yes">
        <source>{names} leave(s) the game?</source>
        <translation>
            <numerusform>{names} quitte la partie&#xa0;?</numerusform>
            <numerusform>{names} quittent la partie&#xa0;?</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DixitSetup</name>
    <message numerus="yes">
        <source>%n deck(s)</source>
        <translation>
            <numerusform>%n paquet</numerusform>
            <numerusform>%n paquets</numerusform>
        </translation>
    </message>
    <message>
        <source>Add my own cards</source>
        <translation>Ajouter mes propres cartes</translation>
    </message>
    <message>
        <source>Break a tie with a deciding turn</source>
        <translation>Manche décisive en cas d’égalité</translation>
    </message>
    <message>
        <source>By turns</source>
        <translation>Au nombre de tours</translation>
    </message>
    <message>
        <source>Cards in play</source>
        <translation>Cartes en jeu</translation>
    </message>
    <message>
        <source>Choose your own ending</source>
        <translation>À vous de choisir la fin</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Clues per player</source>
        <translation>Indices par personne</translation>
    </message>
    <message>
        <source>Custom</source>
        <translation>Sur mesure</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Draw lots</source>
        <translation>Tirage au sort</translation>
    </message>
    <message>
        <source>Everyone tells once</source>
        <translation>Chacun raconte une fois</translation>
    </message>
    <message>
        <source>Everyone tells twice</source>
        <translation>Chacun raconte deux fois</translation>
    </message>
    <message>
        <source>First to reach 30 points</source>
        <translation>La course aux 30 points</translation>
    </message>
    <message>
        <source>Hold six cards and give one, not seven and two</source>
        <translation>Six cartes en main et une à donner, au lieu de sept et deux</translation>
    </message>
    <message>
        <source>How long?</source>
        <translation>Combien de temps&#xa0;?</translation>
    </message>
    <message>
        <source>Long</source>
        <translation>Longue</translation>
    </message>
    <message>
        <source>Partners sit opposite each other and share a rabbit: seats {pairs}.</source>
        <translation>Les partenaires se font face et partagent un lapin&#xa0;: places {pairs}.</translation>
    </message>
    <message>
        <source>Points to reach</source>
        <translation>Points à atteindre</translation>
    </message>
    <message>
        <source>Reshuffle when the pile runs out</source>
        <translation>Remélanger quand la pioche est vide</translation>
    </message>
    <message>
        <source>Short</source>
        <translation>Courte</translation>
    </message>
    <message>
        <source>The Rules screen explains each of them.</source>
        <translation>L’écran «&#xa0;Règles&#xa0;» les explique toutes.</translation>
    </message>
    <message>
        <source>To a score</source>
        <translation>Aux points</translation>
    </message>
    <message>
        <source>Turn on several to mix them.</source>
        <translation>Activez-en plusieurs pour les mélanger.</translation>
    </message>
    <message>
        <source>We hold real cards; just keep score</source>
        <translation>Nous jouons avec de vraies cartes</translation>
    </message>
    <message>
        <source>Which cards?</source>
        <translation>Quelles cartes&#xa0;?</translation>
    </message>
    <message>
        <source>Which rules?</source>
        <translation>Quelles règles&#xa0;?</translation>
    </message>
    <message>
        <source>Who tells first?</source>
        <translation>Qui raconte en premier&#xa0;?</translation>
    </message>
    <message>
        <source>With {cards} cards, the pile would run out before everyone has told twice, so played cards are reshuffled.</source>
        <translation>Avec {cards} cartes, la pioche s’épuiserait avant que chacun ait raconté deux fois&#xa0;: les cartes jouées seront donc remélangées.</translation>
    </message>
    <message>
        <source>about {minutes} min</source>
        <translation>environ {minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>{rules} (suggested)</source>
        <translation>{rules} (notre conseil)</translation>
    </message>
</context>
<context>
    <name>DixitTable</name>
    <message>
        <source>Find a card that fits the clue.</source>
        <translation>Trouvez une carte qui va avec l’indice.</translation>
    </message>
    <message>
        <source>If you take back your clue, everyone gets their card back.</source>
        <translation>Si vous reprenez votre indice, chacun récupère sa carte.</translation>
    </message>
    <message>
        <source>Ready, {name}?</source>
        <translation>À vous, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Quelqu’un d’autre</translation>
    </message>
    <message>
        <source>Take back my choice</source>
        <translation>Reprendre mon choix</translation>
    </message>
    <message>
        <source>Time to vote, in secret.</source>
        <translation>C’est le moment de voter, en secret.</translation>
    </message>
    <message>
        <source>You are the storyteller.</source>
        <translation>C’est à vous de raconter.</translation>
    </message>
    <message>
        <source>You may take back your card and choose again.</source>
        <translation>Vous pouvez reprendre votre carte et choisir de nouveau.</translation>
    </message>
    <message>
        <source>You may take back your vote and choose again.</source>
        <translation>Vous pouvez reprendre votre vote et choisir de nouveau.</translation>
    </message>
</context>
<context>
    <name>Door</name>
    <message>
        <source>Add as a new player</source>
        <translation>Ajouter à la liste</translation>
    </message>
    <message>
        <source>Check people in</source>
        <translation>Pointer les arrivées</translation>
    </message>
    <message>
        <source>Check-in</source>
        <translation>Pointage</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Everyone is here</source>
        <translation>Tout le monde est là</translation>
    </message>
    <message>
        <source>Has arrived</source>
        <translation>Vient d’arriver</translation>
    </message>
    <message>
        <source>Here</source>
        <translation>Présence</translation>
    </message>
    <message>
        <source>If you tick nobody, everyone gets a seat.</source>
        <translation>Si vous ne cochez personne, tout le monde est placé.</translation>
    </message>
    <message>
        <source>Only those who are ticked get a seat.</source>
        <translation>Seules les personnes cochées sont placées.</translation>
    </message>
    <message>
        <source>The list for the door</source>
        <translation>La liste de pointage</translation>
    </message>
    <message>
        <source>Type a few letters of a name, then Enter</source>
        <translation>Tapez le début d’un nom, puis Entrée</translation>
    </message>
    <message>
        <source>namesake</source>
        <translation>homonyme</translation>
    </message>
    <message>
        <source>not here</source>
        <translation>pas là</translation>
    </message>
    <message>
        <source>{here} of {everyone} here</source>
        <translation>Présences&#xa0;: {here} sur {everyone}</translation>
    </message>
    <message>
        <source>{name} was here already</source>
        <translation>{name} était déjà là</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>{field}: keys on the screen</source>
        <translation>{field}&#xa0;: clavier à l’écran</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>DixitDesk games (*.json)</source>
        <translation>Parties DixitDesk (*.json)</translation>
    </message>
    <message>
        <source>Files of type:</source>
        <translation>Type de fichier&#xa0;:</translation>
    </message>
    <message>
        <source>Look in:</source>
        <translation>Chercher dans&#xa0;:</translation>
    </message>
    <message>
        <source>The game is exported</source>
        <translation>La partie est exportée</translation>
    </message>
    <message>
        <source>The game was not exported</source>
        <translation>La partie n’a pas été exportée</translation>
    </message>
    <message>
        <source>This folder</source>
        <translation>Ce dossier</translation>
    </message>
    <message>
        <source>Up one folder</source>
        <translation>Dossier parent</translation>
    </message>
</context>
<context>
    <name>GameHistory</name>
    <message>
        <source>Earlier</source>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>Suivant</translation>
    </message>
</context>
<context>
    <name>GameOver</name>
    <message>
        <source>Medals</source>
        <translation>Médailles</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Story</source>
        <translation>Histoire</translation>
    </message>
    <message>
        <source>The story of the game</source>
        <translation>L’histoire de la partie</translation>
    </message>
    <message numerus="yes">
        <source>{names} win(s)!</source>
        <translation>
            <numerusform>{names} gagne&#xa0;!</numerusform>
            <numerusform>{names} gagnent&#xa0;!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>History</name>
    <message numerus="yes">
        <source>%n player(s) entered</source>
        <translation>
            <numerusform>%n inscription</numerusform>
            <numerusform>%n inscriptions</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as absent</source>
        <translation>
            <numerusform>%n absence notée</numerusform>
            <numerusform>%n absences notées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s) marked as here</source>
        <translation>
            <numerusform>%n présence notée</numerusform>
            <numerusform>%n présences notées</numerusform>
        </translation>
    </message>
    <message>
        <source>Details changed: {name}</source>
        <translation>Fiche modifiée&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Done again: {change}</source>
        <translation>Rétabli&#xa0;: {change}</translation>
    </message>
    <message>
        <source>Plan: {plan}</source>
        <translation>Formule&#xa0;: {plan}</translation>
    </message>
    <message>
        <source>Round {round} is seated</source>
        <translation>La ronde {round} est préparée</translation>
    </message>
    <message>
        <source>Round {round} is seated again</source>
        <translation>Les tables de la ronde {round} sont refaites</translation>
    </message>
    <message>
        <source>Round {round} is taken back</source>
        <translation>La ronde {round} est retirée</translation>
    </message>
    <message>
        <source>The clock is paused</source>
        <translation>Le chrono est en pause</translation>
    </message>
    <message>
        <source>The clock is set to {time}</source>
        <translation>Le chrono est réglé sur {time}</translation>
    </message>
    <message>
        <source>The clock starts</source>
        <translation>Le chrono démarre</translation>
    </message>
    <message>
        <source>The final is seated</source>
        <translation>La finale est préparée</translation>
    </message>
    <message>
        <source>The semi-finals are seated</source>
        <translation>Les demi-finales sont préparées</translation>
    </message>
    <message>
        <source>The tournament is called “{name}”</source>
        <translation>Le tournoi s’appelle «&#xa0;{name}&#xa0;»</translation>
    </message>
    <message>
        <source>Undone: {change}</source>
        <translation>Annulé&#xa0;: {change}</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Quoi</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Withdrawn: {change}</source>
        <translation>Retiré&#xa0;: {change}</translation>
    </message>
    <message>
        <source>corrected</source>
        <translation>corrigé</translation>
    </message>
    <message>
        <source>result cleared</source>
        <translation>résultat effacé</translation>
    </message>
    <message>
        <source>{name} and {other} swap places</source>
        <translation>{name} et {other} échangent leurs places</translation>
    </message>
    <message>
        <source>{name} drops out</source>
        <translation>{name} abandonne</translation>
    </message>
    <message>
        <source>{name} enters</source>
        <translation>{name} s’inscrit</translation>
    </message>
    <message>
        <source>{name} gets another seat</source>
        <translation>{name} change de place</translation>
    </message>
    <message>
        <source>{name} has not come</source>
        <translation>{name} n’est pas là</translation>
    </message>
    <message>
        <source>{name} has {new}, not {old}</source>
        <translation>{name} a {new}, et non {old}</translation>
    </message>
    <message>
        <source>{name} is here</source>
        <translation>{name} est là</translation>
    </message>
    <message>
        <source>{name} is not here for round {round}</source>
        <translation>{name} n’est pas là pour la ronde {round}</translation>
    </message>
    <message>
        <source>{name} is off the list</source>
        <translation>{name} n’est plus sur la liste</translation>
    </message>
</context>
<context>
    <name>Home</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Games are not being saved on this computer.</source>
        <translation>Les parties ne sont pas enregistrées sur cet ordinateur.</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>New game of {game}</source>
        <translation>Nouvelle partie de {game}</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>The rules of which game?</source>
        <translation>Les règles de quel jeu&#xa0;?</translation>
    </message>
    <message>
        <source>The whole family at one table</source>
        <translation>Toute la famille autour de la table</translation>
    </message>
</context>
<context>
    <name>Incidents</name>
    <message>
        <source>A penalty or a bonus</source>
        <translation>Une pénalité ou un bonus</translation>
    </message>
    <message>
        <source>A score is wrong</source>
        <translation>Un score est faux</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>For whom?</source>
        <translation>Pour qui&#xa0;?</translation>
    </message>
    <message>
        <source>In which round?</source>
        <translation>Dans quelle ronde&#xa0;?</translation>
    </message>
    <message>
        <source>Move someone to another table</source>
        <translation>Changer quelqu’un de table</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>Pénalité</translation>
    </message>
    <message>
        <source>Results are kept, and everything can be undone.</source>
        <translation>Les résultats sont conservés, et tout peut être annulé.</translation>
    </message>
    <message>
        <source>Seat the unplayed tables again</source>
        <translation>Refaire les tables sans résultat</translation>
    </message>
    <message>
        <source>Seat this round again</source>
        <translation>Refaire les tables</translation>
    </message>
    <message>
        <source>Seated too early: take the round back</source>
        <translation>Retirer la ronde, préparée trop tôt</translation>
    </message>
    <message>
        <source>Someone arrives late</source>
        <translation>Quelqu’un arrive en retard</translation>
    </message>
    <message>
        <source>Someone drops out</source>
        <translation>Quelqu’un abandonne</translation>
    </message>
    <message>
        <source>Someone is back</source>
        <translation>Quelqu’un revient</translation>
    </message>
    <message>
        <source>Someone is not at their table</source>
        <translation>Quelqu’un n’est pas à sa table</translation>
    </message>
    <message>
        <source>The reason</source>
        <translation>Le motif</translation>
    </message>
    <message>
        <source>The reason, which the standings show</source>
        <translation>Le motif, qui figure au classement</translation>
    </message>
    <message>
        <source>The seat is freed, and they are out until they come back.</source>
        <translation>Sa place est libérée, et cette personne ne joue plus jusqu’à son retour.</translation>
    </message>
    <message>
        <source>They keep their results and their present seat, and get no new one.</source>
        <translation>Cette personne garde ses résultats et sa place actuelle, mais n’en reçoit pas d’autre.</translation>
    </message>
    <message>
        <source>Two players swap places</source>
        <translation>Deux joueurs échangent leurs places</translation>
    </message>
    <message>
        <source>What has happened?</source>
        <translation>Que s’est-il passé&#xa0;?</translation>
    </message>
    <message>
        <source>Who drops out?</source>
        <translation>Qui abandonne&#xa0;?</translation>
    </message>
    <message>
        <source>Who is back?</source>
        <translation>Qui est de retour&#xa0;?</translation>
    </message>
    <message>
        <source>Who moves?</source>
        <translation>Qui change de table&#xa0;?</translation>
    </message>
    <message>
        <source>Who swaps?</source>
        <translation>Qui change de place&#xa0;?</translation>
    </message>
    <message>
        <source>Whose score is wrong?</source>
        <translation>Pour qui faut-il corriger un score&#xa0;?</translation>
    </message>
    <message>
        <source>Withdraw: {adjustment}</source>
        <translation>Retirer&#xa0;: {adjustment}</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Back to the usual keys</source>
        <translation>Rétablir les touches habituelles</translation>
    </message>
    <message>
        <source>Change the keys</source>
        <translation>Changer les touches</translation>
    </message>
    <message>
        <source>Choose a card, or keep a die</source>
        <translation>Choisir une carte, conserver un dé</translation>
    </message>
    <message>
        <source>Enter, Space</source>
        <translation>Entrée, Espace</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Se déplacer</translation>
    </message>
    <message>
        <source>Press</source>
        <translation>Appuyer</translation>
    </message>
    <message>
        <source>Press the new key: a function key, or any key with Ctrl or Alt.</source>
        <translation>Appuyez sur la nouvelle touche&#xa0;: une touche de fonction, ou n’importe laquelle avec Ctrl ou Alt.</translation>
    </message>
    <message>
        <source>Press the new key: any key with Command or Control.</source>
        <translation>Appuyez sur la nouvelle touche&#xa0;: n’importe laquelle avec Commande ou Contrôle.</translation>
    </message>
    <message>
        <source>Tab, arrows</source>
        <translation>Tab, flèches</translation>
    </message>
    <message>
        <source>Zoom an enlarged card</source>
        <translation>Zoomer sur une carte agrandie</translation>
    </message>
    <message>
        <source>{key} already means “{command}”.</source>
        <translation>{key} sert déjà pour «&#xa0;{command}&#xa0;».</translation>
    </message>
    <message>
        <source>{key} is needed for typing or playing.</source>
        <translation>{key} sert à écrire ou à jouer.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} et {last}</translation>
    </message>
    <message>
        <source>“{text}”</source>
        <translation>«&#xa0;{text}&#xa0;»</translation>
    </message>
</context>
<context>
    <name>LargeScreen</name>
    <message>
        <source>Best is to extend the display: the television shows the table, and the laptop your hand.</source>
        <translation>Le mieux est d’étendre l’affichage&#xa0;: la télévision montre la table, et l’ordinateur votre main.</translation>
    </message>
    <message>
        <source>Can everyone see this screen?</source>
        <translation>Tout le monde voit-il cet écran&#xa0;?</translation>
    </message>
    <message>
        <source>Hands and votes have to stay secret.</source>
        <translation>Les mains et les votes doivent rester secrets.</translation>
    </message>
    <message>
        <source>I will extend the display</source>
        <translation>Je vais étendre l’affichage</translation>
    </message>
    <message>
        <source>In System Settings, Displays, use the television as an extended display.</source>
        <translation>Dans Réglages Système, Moniteurs, utilisez la télévision comme moniteur étendu.</translation>
    </message>
    <message>
        <source>In the system’s display settings, turn mirroring off.</source>
        <translation>Dans les réglages d’affichage du système, désactivez le mode miroir.</translation>
    </message>
    <message>
        <source>Keep both screens</source>
        <translation>Garder les deux écrans</translation>
    </message>
    <message>
        <source>Keeping hands secret</source>
        <translation>Garder les mains secrètes</translation>
    </message>
    <message>
        <source>Leave it</source>
        <translation>Le quitter</translation>
    </message>
    <message>
        <source>Leave the full screen?</source>
        <translation>Quitter le plein écran&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the large screen?</source>
        <translation>Quitter le grand écran&#xa0;?</translation>
    </message>
    <message>
        <source>No, we pass it round</source>
        <translation>Non, on se le passe</translation>
    </message>
    <message>
        <source>On this desktop, only the full screen keeps your hand off the second screen.</source>
        <translation>Sur ce système, seul le plein écran empêche votre main d’apparaître sur le deuxième écran.</translation>
    </message>
    <message>
        <source>Or choose “Use phones” when you set up a game.</source>
        <translation>Ou choisissez «&#xa0;Jouer avec les téléphones&#xa0;» en préparant la partie.</translation>
    </message>
    <message>
        <source>Play {game} with real cards</source>
        <translation>Jouer à {game} avec de vraies cartes</translation>
    </message>
    <message>
        <source>Press the Windows key and P, and choose Extend.</source>
        <translation>Appuyez sur les touches Windows et P, puis choisissez «&#xa0;Étendre&#xa0;».</translation>
    </message>
    <message>
        <source>Use one screen</source>
        <translation>Utiliser un seul écran</translation>
    </message>
    <message>
        <source>We look away until the chime</source>
        <translation>On regarde ailleurs jusqu’au carillon</translation>
    </message>
    <message>
        <source>Yes, everyone</source>
        <translation>Oui, tout le monde</translation>
    </message>
</context>
<context>
    <name>LastTurn</name>
    <message>
        <source>End after this round</source>
        <translation>Terminer après cette manche</translation>
    </message>
    <message>
        <source>End after this turn</source>
        <translation>Terminer après ce tour</translation>
    </message>
    <message>
        <source>End the game now</source>
        <translation>Terminer maintenant</translation>
    </message>
    <message>
        <source>If you end the game now, this round does not count.</source>
        <translation>Si vous terminez maintenant, cette manche ne compte pas.</translation>
    </message>
    <message>
        <source>If you end the game now, this turn does not count.</source>
        <translation>Si vous terminez maintenant, ce tour ne compte pas.</translation>
    </message>
    <message>
        <source>Last round</source>
        <translation>Dernière manche</translation>
    </message>
    <message>
        <source>Last round!</source>
        <translation>Dernière manche&#xa0;!</translation>
    </message>
    <message>
        <source>Last turn!</source>
        <translation>Dernier tour&#xa0;!</translation>
    </message>
    <message>
        <source>Nobody has scored yet, so it is too early for a podium.</source>
        <translation>Personne n’a encore marqué&#xa0;: il est trop tôt pour un podium.</translation>
    </message>
    <message>
        <source>One more round</source>
        <translation>Encore une manche</translation>
    </message>
    <message>
        <source>One more turn</source>
        <translation>Encore un tour</translation>
    </message>
    <message>
        <source>Play one more round</source>
        <translation>Jouer encore une manche</translation>
    </message>
    <message>
        <source>Play one more turn</source>
        <translation>Jouer encore un tour</translation>
    </message>
    <message>
        <source>Play the last round</source>
        <translation>Jouer la dernière manche</translation>
    </message>
    <message>
        <source>Play the last turn</source>
        <translation>Jouer le dernier tour</translation>
    </message>
    <message>
        <source>Play the whole game after all</source>
        <translation>Jouer finalement jusqu’au bout</translation>
    </message>
    <message>
        <source>The game goes on to its usual end.</source>
        <translation>La partie continue jusqu’à sa fin normale.</translation>
    </message>
    <message>
        <source>The next round is the last.</source>
        <translation>La prochaine manche sera la dernière.</translation>
    </message>
    <message>
        <source>The next turn is the last.</source>
        <translation>Le prochain tour sera le dernier.</translation>
    </message>
    <message>
        <source>This is the last round.</source>
        <translation>C’est la dernière manche.</translation>
    </message>
    <message>
        <source>This is the last turn.</source>
        <translation>C’est le dernier tour.</translation>
    </message>
    <message>
        <source>Time to stop? Whoever has the most points wins.</source>
        <translation>On s’arrête là&#xa0;? Le meilleur score l’emporte.</translation>
    </message>
</context>
<context>
    <name>Lobby</name>
    <message>
        <source>Add someone without a phone</source>
        <translation>Ajouter quelqu’un sans téléphone</translation>
    </message>
    <message>
        <source>Another rabbit</source>
        <translation>Changer de lapin</translation>
    </message>
    <message>
        <source>Computer · {level}</source>
        <translation>Ordinateur · {level}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Everyone here? Then deal. Press a rabbit to change or remove it.</source>
        <translation>Au complet&#xa0;? Distribuez&#xa0;! Appuyez sur un lapin pour le modifier ou le retirer.</translation>
    </message>
    <message>
        <source>Free seat</source>
        <translation>Place libre</translation>
    </message>
    <message>
        <source>Level: {level}</source>
        <translation>Niveau&#xa0;: {level}</translation>
    </message>
    <message>
        <source>Not enough players yet</source>
        <translation>Il manque encore des joueurs</translation>
    </message>
    <message>
        <source>On the way…</source>
        <translation>En chemin…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Play one seat earlier</source>
        <translation>Avancer d’une place</translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <translation>Retirer de la table</translation>
    </message>
    <message>
        <source>Scan the code, and give your name on your phone.</source>
        <translation>Scannez le code, puis donnez votre prénom sur votre téléphone.</translation>
    </message>
    <message>
        <source>The table is full. Press a rabbit to change or remove it.</source>
        <translation>La table est complète. Appuyez sur un lapin pour le modifier ou le retirer.</translation>
    </message>
    <message>
        <source>They take their turns on this computer.</source>
        <translation>Cette personne jouera sur cet ordinateur.</translation>
    </message>
    <message numerus="yes">
        <source>This game needs %n more player(s). Let them scan the code, or add them here.</source>
        <translation>
            <numerusform>Il faut encore %n personne. Faites-lui scanner le code, ou ajoutez-la ici.</numerusform>
            <numerusform>Il faut encore %n personnes. Faites-leur scanner le code, ou ajoutez-les ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Who plays without a phone?</source>
        <translation>Qui joue sans téléphone&#xa0;?</translation>
    </message>
    <message>
        <source>{name} has joined.</source>
        <translation>{name} rejoint la table.</translation>
    </message>
</context>
<context>
    <name>Medals</name>
    <message>
        <source>A full house, with three {face}s</source>
        <translation>Un full aux {face}</translation>
    </message>
    <message>
        <source>Best bluffer</source>
        <translation>As du bluff</translation>
    </message>
    <message>
        <source>Best comeback</source>
        <translation>Belle remontée</translation>
    </message>
    <message>
        <source>Best saver</source>
        <translation>Belle tirelire</translation>
    </message>
    <message>
        <source>Best storyteller</source>
        <translation>As du conte</translation>
    </message>
    <message>
        <source>Best throw</source>
        <translation>Meilleur lancer</translation>
    </message>
    <message>
        <source>Best trap</source>
        <translation>Meilleur piège</translation>
    </message>
    <message>
        <source>Biggest leap</source>
        <translation>Plus grand bond</translation>
    </message>
    <message>
        <source>Brave in the storm</source>
        <translation>Même pas peur</translation>
    </message>
    <message numerus="yes">
        <source>Caught {n} vote(s)</source>
        <translation>
            <numerusform>{n} vote piégé</numerusform>
            <numerusform>{n} votes piégés</numerusform>
        </translation>
    </message>
    <message>
        <source>Chose the same card {n} times</source>
        <translation>{n} fois le même vote</translation>
    </message>
    <message>
        <source>Clear as day</source>
        <translation>Clair comme le jour</translation>
    </message>
    <message>
        <source>Detective</source>
        <translation>Détective</translation>
    </message>
    <message>
        <source>Found each other’s card {n} times</source>
        <translation>La carte de l’autre trouvée {n} fois</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s)</source>
        <translation>
            <numerusform>{n} carte trouvée</numerusform>
            <numerusform>{n} cartes trouvées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Found {n} card(s) that the rest missed</source>
        <translation>
            <numerusform>{n} carte que personne d’autre n’a trouvée</numerusform>
            <numerusform>{n} cartes que personne d’autre n’a trouvées</numerusform>
        </translation>
    </message>
    <message>
        <source>Found {n} cards in a row</source>
        <translation>{n} cartes trouvées d’affilée</translation>
    </message>
    <message>
        <source>Free spirit</source>
        <translation>Esprit libre</translation>
    </message>
    <message>
        <source>Great minds</source>
        <translation>Grands esprits</translation>
    </message>
    <message numerus="yes">
        <source>Kept {n} cube(s)</source>
        <translation>
            <numerusform>{n} cube gardé</numerusform>
            <numerusform>{n} cubes gardés</numerusform>
        </translation>
    </message>
    <message>
        <source>Kindred spirits</source>
        <translation>Complices</translation>
    </message>
    <message numerus="yes">
        <source>Lured {n} vote(s)</source>
        <translation>
            <numerusform>{n} vote attiré</numerusform>
            <numerusform>{n} votes attirés</numerusform>
        </translation>
    </message>
    <message>
        <source>Made up {n} points on the lead</source>
        <translation>{n} points de retard rattrapés</translation>
    </message>
    <message>
        <source>Mind reader</source>
        <translation>Télépathe</translation>
    </message>
    <message>
        <source>Most mysterious</source>
        <translation>As du mystère</translation>
    </message>
    <message>
        <source>On a roll</source>
        <translation>Belle série</translation>
    </message>
    <message numerus="yes">
        <source>Scored in {n} turn(s)</source>
        <translation>
            <numerusform>Points sur {n} tour</numerusform>
            <numerusform>Points sur {n} tours</numerusform>
        </translation>
    </message>
    <message>
        <source>Sharpest eye</source>
        <translation>Œil de lynx</translation>
    </message>
    <message numerus="yes">
        <source>Took {n} tile(s)</source>
        <translation>
            <numerusform>{n} tuile remportée</numerusform>
            <numerusform>{n} tuiles remportées</numerusform>
        </translation>
    </message>
    <message>
        <source>Top of the board</source>
        <translation>Au sommet</translation>
    </message>
    <message>
        <source>Treasure hunter</source>
        <translation>Chasse au trésor</translation>
    </message>
    <message>
        <source>Two pairs, with two {face}s</source>
        <translation>Double paire aux {face}</translation>
    </message>
    <message numerus="yes">
        <source>Weathered {n} minus card(s)</source>
        <translation>
            <numerusform>{n} carte négative encaissée</numerusform>
            <numerusform>{n} cartes négatives encaissées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won {n} round(s)</source>
        <translation>
            <numerusform>{n} manche gagnée</numerusform>
            <numerusform>{n} manches gagnées</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} choice(s) that nobody else made</source>
        <translation>
            <numerusform>{n} choix que personne d’autre n’a fait</numerusform>
            <numerusform>{n} choix que personne d’autre n’a faits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) just right</source>
        <translation>
            <numerusform>{n} indice bien dosé</numerusform>
            <numerusform>{n} indices bien dosés</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that everyone solved</source>
        <translation>
            <numerusform>{n} indice compris de tous</numerusform>
            <numerusform>{n} indices compris de tous</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} clue(s) that nobody solved</source>
        <translation>
            <numerusform>{n} indice que personne n’a percé</numerusform>
            <numerusform>{n} indices que personne n’a percés</numerusform>
        </translation>
    </message>
    <message>
        <source>{n} dice showing {face}</source>
        <translation>{n} fois le {face}</translation>
    </message>
    <message numerus="yes">
        <source>{n} point(s) in one turn</source>
        <translation>
            <numerusform>{n} point en un tour</numerusform>
            <numerusform>{n} points en un tour</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MenuBar</name>
    <message>
        <source>Edit</source>
        <translation>Édition</translation>
    </message>
    <message>
        <source>File</source>
        <translation>Fichier</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Placer dans le Dock</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Présentation</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Fenêtre</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>chosen</source>
        <translation>sélectionné</translation>
    </message>
    <message>
        <source>off</source>
        <translation>désactivé</translation>
    </message>
    <message>
        <source>on</source>
        <translation>activé</translation>
    </message>
    <message>
        <source>type here</source>
        <translation>écrivez ici</translation>
    </message>
</context>
<context>
    <name>Organiser</name>
    <message numerus="yes">
        <source>%n dropped out</source>
        <translation>
            <numerusform>%n abandon</numerusform>
            <numerusform>%n abandons</numerusform>
        </translation>
    </message>
    <message>
        <source>A missed round earns 0 points.</source>
        <translation>Une ronde manquée rapporte 0 point.</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
    <message numerus="yes">
        <source>Add %n player(s)</source>
        <translation>
            <numerusform>Inscrire %n personne</numerusform>
            <numerusform>Inscrire %n personnes</numerusform>
        </translation>
    </message>
    <message>
        <source>Always at one accessible table</source>
        <translation>Toujours à la même table accessible</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Category, such as Juniors: it gets its own ranking</source>
        <translation>Catégorie, par exemple Juniors&#xa0;: chacune a son classement</translation>
    </message>
    <message>
        <source>Choose tables and rounds</source>
        <translation>Choisir tables et rondes</translation>
    </message>
    <message>
        <source>Club or family</source>
        <translation>Club ou famille</translation>
    </message>
    <message>
        <source>Club or family, if any</source>
        <translation>Club ou famille (facultatif)</translation>
    </message>
    <message>
        <source>Club or family: these players are kept apart where possible</source>
        <translation>Club ou famille&#xa0;: ses membres sont séparés si possible</translation>
    </message>
    <message>
        <source>Enter the players</source>
        <translation>Inscrire les joueurs</translation>
    </message>
    <message>
        <source>Every change is saved at once.</source>
        <translation>Chaque changement est aussitôt enregistré.</translation>
    </message>
    <message>
        <source>Everything is saved, but the projector closes.</source>
        <translation>Tout est enregistré, mais la projection s’arrête.</translation>
    </message>
    <message>
        <source>Find a name</source>
        <translation>Chercher un nom</translation>
    </message>
    <message>
        <source>Finding the best seats…</source>
        <translation>Recherche du meilleur placement…</translation>
    </message>
    <message>
        <source>First copy the names from a message or a spreadsheet, one a line.</source>
        <translation>Copiez d’abord les noms depuis un message ou un tableur, un par ligne.</translation>
    </message>
    <message>
        <source>Go to another table…</source>
        <translation>Changer de table…</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Historique</translation>
    </message>
    <message>
        <source>Is back</source>
        <translation>Est de retour</translation>
    </message>
    <message>
        <source>Is not here: free the seat</source>
        <translation>N’est pas là&#xa0;: libérer sa place</translation>
    </message>
    <message>
        <source>Join table {number} now</source>
        <translation>Rejoindre la table {number}</translation>
    </message>
    <message>
        <source>Leave</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the tournament?</source>
        <translation>Quitter le tournoi&#xa0;?</translation>
    </message>
    <message>
        <source>Lists of players</source>
        <translation>Listes de joueurs</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Name, club and table…</source>
        <translation>Nom, club et table…</translation>
    </message>
    <message>
        <source>Next page</source>
        <translation>Page suivante</translation>
    </message>
    <message>
        <source>Nobody was added</source>
        <translation>Personne n’a été ajouté</translation>
    </message>
    <message>
        <source>Or a whole list at once</source>
        <translation>Ou toute une liste d’un coup</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Page {page} sur {pages}</translation>
    </message>
    <message>
        <source>Papers</source>
        <translation>Documents</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>Coller une liste</translation>
    </message>
    <message>
        <source>Plan</source>
        <translation>Formule</translation>
    </message>
    <message>
        <source>Plays no further rounds</source>
        <translation>Ne joue pas les rondes suivantes</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Seat round {number}</source>
        <translation>Préparer la ronde {number}</translation>
    </message>
    <message>
        <source>Seat the final</source>
        <translation>Préparer la finale</translation>
    </message>
    <message>
        <source>Seat the finals</source>
        <translation>Préparer les finales</translation>
    </message>
    <message>
        <source>Seat the semi-finals</source>
        <translation>Préparer les demi-finales</translation>
    </message>
    <message>
        <source>Something happened…</source>
        <translation>Un imprévu…</translation>
    </message>
    <message>
        <source>Start the clock</source>
        <translation>Lancer le chrono</translation>
    </message>
    <message>
        <source>Swap places with…</source>
        <translation>Échanger sa place avec…</translation>
    </message>
    <message>
        <source>Table number</source>
        <translation>Numéro de table</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Take off the list</source>
        <translation>Retirer de la liste</translation>
    </message>
    <message>
        <source>That change was not made</source>
        <translation>Ce changement n’a pas été fait</translation>
    </message>
    <message>
        <source>The file is saved</source>
        <translation>Le fichier est enregistré</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>The newcomer’s name</source>
        <translation>Le nom de la personne qui arrive</translation>
    </message>
    <message>
        <source>The round cannot be seated like this</source>
        <translation>Impossible de former les tables ainsi</translation>
    </message>
    <message>
        <source>This is someone else: add them</source>
        <translation>C’est quelqu’un d’autre&#xa0;: ajouter</translation>
    </message>
    <message>
        <source>This takes a few seconds at most.</source>
        <translation>Cela prend quelques secondes au plus.</translation>
    </message>
    <message>
        <source>To the certificates</source>
        <translation>Passer aux diplômes</translation>
    </message>
    <message>
        <source>To the podium</source>
        <translation>Voir le podium</translation>
    </message>
    <message>
        <source>Two people with one name are told apart by their club, or by a number.</source>
        <translation>Deux homonymes sont distingués par leur club ou par un numéro.</translation>
    </message>
    <message>
        <source>Type each name and press Enter, paste a list, or open a CSV, text, XLSX or ODS file.</source>
        <translation>Tapez chaque nom puis Entrée, collez une liste, ou ouvrez un fichier CSV, texte, XLSX ou ODS.</translation>
    </message>
    <message>
        <source>Type in the scores of round {number}</source>
        <translation>Saisir les scores de la ronde {number}</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Use this plan</source>
        <translation>Adopter cette formule</translation>
    </message>
    <message>
        <source>Wait for the next round</source>
        <translation>Attendre la ronde suivante</translation>
    </message>
    <message>
        <source>Where does {name} sit?</source>
        <translation>Où s’assoit {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Who is not here?</source>
        <translation>Qui n’est pas là&#xa0;?</translation>
    </message>
    <message>
        <source>Who plays?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>Who swaps with {name}?</source>
        <translation>Qui échange sa place avec {name}&#xa0;?</translation>
    </message>
    <message>
        <source>accessible table</source>
        <translation>table accessible</translation>
    </message>
    <message>
        <source>always table {number}</source>
        <translation>toujours table {number}</translation>
    </message>
    <message>
        <source>dropped out</source>
        <translation>a abandonné</translation>
    </message>
    <message>
        <source>{name} is on the list already</source>
        <translation>{name} est déjà sur la liste</translation>
    </message>
</context>
<context>
    <name>Papers</name>
    <message numerus="yes">
        <source>%n name(s) would print with boxes</source>
        <translation>
            <numerusform>%n nom s’imprimerait avec des carrés</numerusform>
            <numerusform>%n noms s’imprimeraient avec des carrés</numerusform>
        </translation>
    </message>
    <message>
        <source>A blank score slip</source>
        <translation>Une feuille de score vierge</translation>
    </message>
    <message>
        <source>A numbered score track</source>
        <translation>Une piste de score numérotée</translation>
    </message>
    <message>
        <source>All scores as CSV</source>
        <translation>Tous les scores en CSV</translation>
    </message>
    <message>
        <source>As a file</source>
        <translation>Fichiers</translation>
    </message>
    <message>
        <source>Certificates for everyone</source>
        <translation>Diplômes pour tout le monde</translation>
    </message>
    <message>
        <source>Certificates for the winners</source>
        <translation>Diplômes des premières places</translation>
    </message>
    <message>
        <source>Go on anyway</source>
        <translation>Continuer quand même</translation>
    </message>
    <message>
        <source>No font on this computer has all the characters of:
{names}
Change the spelling, or install a font that has them and start DixitDesk again.</source>
        <translation>Aucune police de cet ordinateur n’a tous les caractères de&#xa0;:
{names}
Modifiez l’orthographe, ou installez une police qui les contient et relancez DixitDesk.</translation>
    </message>
    <message>
        <source>Nothing was printed</source>
        <translation>Rien n’a été imprimé</translation>
    </message>
    <message>
        <source>Number cards for the tables</source>
        <translation>Numéros à poser sur les tables</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Sur papier</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Rename the tournament</source>
        <translation>Renommer le tournoi</translation>
    </message>
    <message>
        <source>Results as XLSX</source>
        <translation>Résultats en XLSX</translation>
    </message>
    <message>
        <source>Results as a web page</source>
        <translation>Résultats en page web</translation>
    </message>
    <message>
        <source>Score slips · {round}</source>
        <translation>Feuilles de score · {round}</translation>
    </message>
    <message>
        <source>Seating · {round}</source>
        <translation>Placement · {round}</translation>
    </message>
    <message>
        <source>Second language on the slips</source>
        <translation>Seconde langue des feuilles</translation>
    </message>
    <message>
        <source>Standings as {format}</source>
        <translation>Classement en {format}</translation>
    </message>
    <message>
        <source>The whole tournament, to keep or to open on another computer:</source>
        <translation>Tout le tournoi, à garder ou à ouvrir sur un autre ordinateur&#xa0;:</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pasha</name>
    <message numerus="yes">
        <source>%n cube(s)</source>
        <translation>
            <numerusform>%n cube</numerusform>
            <numerusform>%n cubes</numerusform>
        </translation>
    </message>
    <message>
        <source>A fourth roll</source>
        <translation>Un 4e lancer</translation>
    </message>
    <message>
        <source>Dice and daring
2 to 5 players</source>
        <translation>Dés et audace
de 2 à 5 joueurs</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Cinq identiques</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Full</translation>
    </message>
    <message>
        <source>Miss</source>
        <translation>Raté</translation>
    </message>
    <message>
        <source>Pair</source>
        <translation>Paire</translation>
    </message>
    <message>
        <source>Round {number} of {last}</source>
        <translation>Manche {number} sur {last}</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Brelan</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Double paire</translation>
    </message>
    <message>
        <source>card {value}</source>
        <translation>carte {value}</translation>
    </message>
    <message>
        <source>discard your minus cards</source>
        <translation>défaussez vos cartes négatives</translation>
    </message>
    <message>
        <source>tile at {column}: {reward}</source>
        <translation>tuile en colonne {column}&#xa0;: {reward}</translation>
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
        <translation>Plateau</translation>
    </message>
</context>
<context>
    <name>PashaCoach</name>
    <message>
        <source>Back to my dice</source>
        <translation>Revenir à mes dés</translation>
    </message>
    <message>
        <source>Best move</source>
        <translation>Meilleur coup</translation>
    </message>
    <message>
        <source>Cubes I would spend</source>
        <translation>Cubes à dépenser au maximum</translation>
    </message>
    <message>
        <source>Curious about a square? Press it to see your chances.</source>
        <translation>Une case vous tente&#xa0;? Appuyez dessus pour voir vos chances.</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Suivre ce conseil</translation>
    </message>
    <message>
        <source>Go for {face}s: the highest rabbit in their column wins a bonus ({tile}).</source>
        <translation>Visez les {face}&#xa0;: le lapin le plus haut de leur colonne gagne un bonus ({tile}).</translation>
    </message>
    <message>
        <source>Goal: to beat {name}</source>
        <translation>Objectif&#xa0;: battre {name}</translation>
    </message>
    <message>
        <source>Goal: {square} or better</source>
        <translation>Objectif&#xa0;: {square} ou mieux</translation>
    </message>
    <message>
        <source>It works about once in {tries} tries ({percent}%).</source>
        <translation>Ça marche environ une fois sur {tries} ({percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>It works about {times} times out of 10 ({percent}%).</source>
        <translation>Ça marche environ {times} fois sur 10 ({percent}&#xa0;%).</translation>
    </message>
    <message>
        <source>It works nearly every time ({percent}%).</source>
        <translation>Ça marche presque à tous les coups ({percent}&#xa0;%).</translation>
    </message>
    <message numerus="yes">
        <source>Keep {faces}, and reroll the other %n dice.</source>
        <translation>
            <numerusform>Conservez {faces}, et relancez le dernier dé.</numerusform>
            <numerusform>Conservez {faces}, et relancez les %n autres dés.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keeping {faces} is nearly as good.</source>
        <translation>Conserver {faces} est presque aussi bien.</translation>
    </message>
    <message>
        <source>Nobody can pass you any more!</source>
        <translation>Plus personne ne peut vous dépasser&#xa0;!</translation>
    </message>
    <message>
        <source>Place your marker.</source>
        <translation>Posez votre marqueur.</translation>
    </message>
    <message>
        <source>Roll all five dice.</source>
        <translation>Lancez les cinq dés.</translation>
    </message>
    <message>
        <source>Rolling again would not win you more.</source>
        <translation>Relancer ne vous rapporterait pas plus.</translation>
    </message>
    <message>
        <source>Save your cubes: each one is a point at the end.</source>
        <translation>Gardez vos cubes&#xa0;: chacun vaut un point à la fin.</translation>
    </message>
    <message numerus="yes">
        <source>Spend %n cube(s) to turn {changes}.</source>
        <translation>
            <numerusform>Dépensez %n cube pour changer {changes}.</numerusform>
            <numerusform>Dépensez %n cubes pour changer {changes}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That cannot be done any more this turn.</source>
        <translation>Ce n’est plus possible à ce tour-ci.</translation>
    </message>
    <message>
        <source>That makes {square}, and goes for a bonus ({tile}).</source>
        <translation>Résultat&#xa0;: {square}. Vous visez ainsi un bonus ({tile}).</translation>
    </message>
    <message>
        <source>That makes {square}, and passes {name}.</source>
        <translation>Résultat&#xa0;: {square}. Vous dépassez ainsi {name}.</translation>
    </message>
    <message>
        <source>That makes {square}, which is harder to beat.</source>
        <translation>Résultat&#xa0;: {square}. C’est plus difficile à battre.</translation>
    </message>
    <message>
        <source>The round is not over, so climb higher: try for {row}.</source>
        <translation>La manche n’est pas finie, alors grimpez encore. Votre but&#xa0;: {row}.</translation>
    </message>
    <message>
        <source>To pass {name}, you need {square} or better.</source>
        <translation>Pour dépasser {name}, il vous faut au moins&#xa0;: {square}.</translation>
    </message>
    <message>
        <source>Try for {row}.</source>
        <translation>Visez cette ligne&#xa0;: {row}.</translation>
    </message>
    <message>
        <source>Use cubes after your last roll, if you still need them.</source>
        <translation>Gardez les cubes pour après le dernier lancer, si besoin.</translation>
    </message>
    <message>
        <source>Use your card to start again.</source>
        <translation>Utilisez votre carte pour recommencer.</translation>
    </message>
    <message>
        <source>You can be sure of it!</source>
        <translation>C’est gagné d’avance&#xa0;!</translation>
    </message>
    <message>
        <source>You have no rolls and no cubes left.</source>
        <translation>Il ne vous reste ni lancer ni cube.</translation>
    </message>
    <message numerus="yes">
        <source>You stay highest about %n time(s) out of 10.</source>
        <translation>
            <numerusform>Vous restez en tête environ %n fois sur 10.</numerusform>
            <numerusform>Vous restez en tête environ %n fois sur 10.</numerusform>
        </translation>
    </message>
    <message>
        <source>You will hardly ever stay highest.</source>
        <translation>Vous ne resterez presque jamais en tête.</translation>
    </message>
    <message>
        <source>You will nearly always stay highest.</source>
        <translation>Vous resterez presque toujours en tête.</translation>
    </message>
    <message>
        <source>a {old} into a {new}</source>
        <translation>un {old} en {new}</translation>
    </message>
    <message>
        <source>the {face}</source>
        <translation>le {face}</translation>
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
        <translation>Tout est conservé</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Dé {number}&#xa0;: {face}</translation>
    </message>
    <message>
        <source>Done with cubes</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Enter my roll</source>
        <translation>Saisir mon lancer</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Kept: {faces}.</source>
        <translation>Dés conservés&#xa0;: {faces}.</translation>
    </message>
    <message>
        <source>No rolls left</source>
        <translation>Lancers épuisés</translation>
    </message>
    <message numerus="yes">
        <source>Pay a cube, reroll %n dice</source>
        <translation>
            <numerusform>1 cube&#xa0;: relancer %n dé</numerusform>
            <numerusform>1 cube&#xa0;: relancer %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>Pay a cube: {old} becomes {new}</source>
        <translation>Un cube&#xa0;: {old} devient {new}</translation>
    </message>
    <message>
        <source>Place my marker</source>
        <translation>Poser mon marqueur</translation>
    </message>
    <message numerus="yes">
        <source>Place your marker, or roll again: %n roll(s) left.</source>
        <translation>
            <numerusform>Posez votre marqueur ou relancez&#xa0;: il reste %n lancer.</numerusform>
            <numerusform>Posez votre marqueur ou relancez&#xa0;: il reste %n lancers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Press a die to keep it, or to let it go</source>
        <translation>Appuyez sur un dé pour le conserver ou le libérer</translation>
    </message>
    <message numerus="yes">
        <source>Reroll %n dice</source>
        <translation>
            <numerusform>Relancer %n dé</numerusform>
            <numerusform>Relancer %n dés</numerusform>
        </translation>
    </message>
    <message>
        <source>Retype</source>
        <translation>Corriger</translation>
    </message>
    <message>
        <source>Roll the dice</source>
        <translation>Lancer les dés</translation>
    </message>
    <message>
        <source>Roll {number} of {last}</source>
        <translation>Lancer {number} sur {last}</translation>
    </message>
    <message>
        <source>Second marker: no card this time, and the better marker counts.</source>
        <translation>Second marqueur&#xa0;: pas de carte cette fois, et le meilleur des deux compte.</translation>
    </message>
    <message>
        <source>Start again</source>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>That is my roll</source>
        <translation>C’est mon lancer</translation>
    </message>
    <message>
        <source>That was your last roll: place your marker.</source>
        <translation>C’était votre dernier lancer&#xa0;: posez votre marqueur.</translation>
    </message>
    <message>
        <source>Then type or pick the numbers that came up.</source>
        <translation>Puis tapez ou choisissez les chiffres obtenus.</translation>
    </message>
    <message numerus="yes">
        <source>Turn a die up or down. You have %n cube(s).</source>
        <translation>
            <numerusform>Ajoutez ou enlevez 1 à un dé. Vous avez %n cube.</numerusform>
            <numerusform>Ajoutez ou enlevez 1 à un dé. Vous avez %n cubes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Turn die {number} back and regain a cube</source>
        <translation>Rétablir le dé {number} et récupérer un cube</translation>
    </message>
    <message>
        <source>Turn die {number} down</source>
        <translation>Baisser le dé {number}</translation>
    </message>
    <message>
        <source>Turn die {number} up</source>
        <translation>Monter le dé {number}</translation>
    </message>
    <message numerus="yes">
        <source>Up to %n roll(s).</source>
        <translation>
            <numerusform>Jusqu’à %n lancer.</numerusform>
            <numerusform>Jusqu’à %n lancers.</numerusform>
        </translation>
    </message>
    <message>
        <source>Use a cube</source>
        <translation>Utiliser un cube</translation>
    </message>
    <message>
        <source>{die}, kept</source>
        <translation>{die}, conservé</translation>
    </message>
    <message>
        <source>{name} is rolling…</source>
        <translation>{name} lance les dés…</translation>
    </message>
    <message>
        <source>{name} takes the dice</source>
        <translation>{name} prend les dés</translation>
    </message>
    <message numerus="yes">
        <source>{name}, roll %n real dice</source>
        <translation>
            <numerusform>{name}, lancez %n vrai dé</numerusform>
            <numerusform>{name}, lancez %n vrais dés</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, lancez les dés</translation>
    </message>
    <message>
        <source>{name}: {square}</source>
        <translation>{name}&#xa0;: {square}</translation>
    </message>
</context>
<context>
    <name>PashaEnd</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Cubes</source>
        <translation>Cubes</translation>
    </message>
    <message>
        <source>Nine rounds are played.</source>
        <translation>Les neuf manches sont jouées.</translation>
    </message>
    <message numerus="yes">
        <source>The table chose to stop after %n round(s).</source>
        <translation>
            <numerusform>Vous avez choisi de vous arrêter après %n manche.</numerusform>
            <numerusform>Vous avez choisi de vous arrêter après %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>Tuiles</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
</context>
<context>
    <name>PashaGoal</name>
    <message>
        <source>As high as {name}</source>
        <translation>Égaler {name}</translation>
    </message>
    <message>
        <source>Climb high: the highest rabbit wins the best card</source>
        <translation>Le lapin le plus haut gagne la meilleure carte</translation>
    </message>
    <message>
        <source>Higher than {name}</source>
        <translation>Dépasser {name}</translation>
    </message>
    <message>
        <source>These dice pass {name}!</source>
        <translation>Ce lancer dépasse {name}&#xa0;!</translation>
    </message>
    <message>
        <source>{height} escapes the minus cards</source>
        <translation>{height} suffit pour éviter les cartes négatives</translation>
    </message>
    <message>
        <source>{height} gains a place</source>
        <translation>{height} suffit pour gagner une place</translation>
    </message>
    <message>
        <source>{height} takes the lead</source>
        <translation>{height} suffit pour passer en tête</translation>
    </message>
    <message>
        <source>{height} wins the {card}</source>
        <translation>{height} suffit pour gagner le {card}</translation>
    </message>
</context>
<context>
    <name>PashaLay</name>
    <message>
        <source>Choose my card</source>
        <translation>Choisir ma carte</translation>
    </message>
    <message>
        <source>Choose the card that you put at stake.</source>
        <translation>Choisissez la carte que vous mettez en jeu.</translation>
    </message>
    <message>
        <source>It goes to whoever wins it, and that may not be you.</source>
        <translation>Tout le monde peut la gagner&#xa0;: ce ne sera peut-être pas vous&#xa0;!</translation>
    </message>
    <message>
        <source>Lay my last card</source>
        <translation>Poser ma dernière carte</translation>
    </message>
    <message>
        <source>Lay this card</source>
        <translation>Poser cette carte</translation>
    </message>
    <message>
        <source>The best roll wins the highest card laid.</source>
        <translation>Le meilleur lancer gagne la plus haute carte.</translation>
    </message>
    <message>
        <source>The card you lay is a prize for anyone! The best roll takes the highest card; the worst takes the minus cards.</source>
        <translation>Tout le monde peut gagner votre carte&#xa0;! Le meilleur lancer prend la plus haute, le moins bon les cartes négatives.</translation>
    </message>
    <message>
        <source>Watch: each player lays a card as a prize, then rolls. The best roll takes the highest card.</source>
        <translation>Regardez&#xa0;: chacun met une carte en jeu, puis lance les dés. Le meilleur lancer prend la plus haute carte.</translation>
    </message>
    <message numerus="yes">
        <source>You hold %n card(s).</source>
        <translation>
            <numerusform>Vous avez %n carte en main.</numerusform>
            <numerusform>Vous avez %n cartes en main.</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is choosing a card…</source>
        <translation>{name} choisit une carte…</translation>
    </message>
    <message>
        <source>{name}, lay a card</source>
        <translation>{name}, posez une carte</translation>
    </message>
</context>
<context>
    <name>PashaLesson</name>
    <message>
        <source>After nine rounds, the most points wins. Each cube you save is a point too.</source>
        <translation>Après neuf manches, qui a le plus de points gagne. Chaque cube gardé vaut aussi un point.</translation>
    </message>
    <message>
        <source>Four 3s! Your rabbit is above {first}. Place your marker to stay there.</source>
        <translation>Quatre 3&#xa0;! Votre lapin dépasse {first}. Posez votre marqueur pour rester là.</translation>
    </message>
    <message>
        <source>In Pasha, the rabbit that climbs highest wins the best card. Watch {first}!</source>
        <translation>Dans Pasha, le lapin qui grimpe le plus haut gagne la meilleure carte. Regardez {first}&#xa0;!</translation>
    </message>
    <message>
        <source>Keep only the 3s. Press the other die to let it go.</source>
        <translation>Ne conservez que les 3. Appuyez sur l’autre dé pour le libérer.</translation>
    </message>
    <message>
        <source>Learn by playing</source>
        <translation>Apprendre en jouant</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>My rabbit</source>
        <translation>Mon lapin</translation>
    </message>
    <message>
        <source>Now roll the dice. Can you climb higher than {first}?</source>
        <translation>Lancez les dés. Grimperez-vous plus haut que {first}&#xa0;?</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer pour de vrai</translation>
    </message>
    <message>
        <source>So close! A cube turns a die up or down by 1. Make your 2 a 3.</source>
        <translation>Presque&#xa0;! Un cube ajoute ou enlève 1 à un dé. Changez votre 2 en 3.</translation>
    </message>
    <message>
        <source>Three 3s! But three 5s are better, so {first} still leads. Use your last roll.</source>
        <translation>Trois 3&#xa0;! Mais trois 5, c’est mieux&#xa0;: {first} mène encore. Relancez une dernière fois.</translation>
    </message>
    <message>
        <source>Well done! Now roll the other dice again.</source>
        <translation>Bravo&#xa0;! Relancez maintenant les autres dés.</translation>
    </message>
    <message>
        <source>You are highest in the column of 3s too, so you win its bonus: two cubes.</source>
        <translation>Vous êtes aussi en tête dans la colonne des 3&#xa0;: vous gagnez son bonus, deux cubes.</translation>
    </message>
    <message>
        <source>You climbed highest, so you win the best card: the 7!</source>
        <translation>Votre lapin est le plus haut&#xa0;: vous gagnez la meilleure carte, le 7&#xa0;!</translation>
    </message>
    <message>
        <source>Your 3s match! Press each 3 to keep it.</source>
        <translation>Vous avez plusieurs 3&#xa0;! Appuyez sur chacun pour le conserver.</translation>
    </message>
    <message>
        <source>Your turn! Pick any card and lay it. It is a prize too.</source>
        <translation>À vous&#xa0;! Choisissez une carte et posez-la. Elle sera à gagner, elle aussi.</translation>
    </message>
    <message>
        <source>{first} is next, and gets the next card. {second} is lowest, and gets the −1.</source>
        <translation>{first} vient ensuite et prend la carte suivante. {second}, tout en bas, reçoit le −1.</translation>
    </message>
    <message>
        <source>{first} lays a card as a prize. It is worth 7 points!</source>
        <translation>{first} pose une carte à gagner. Elle vaut 7 points&#xa0;!</translation>
    </message>
    <message>
        <source>{first} rolls three 5s. The more dice match, the higher your rabbit climbs.</source>
        <translation>{first} fait trois 5. Plus il y a de dés pareils, plus le lapin grimpe haut.</translation>
    </message>
    <message>
        <source>{second} lays a −1, which nobody wants. With only two 6s, {second} stays low.</source>
        <translation>{second} pose un −1&#xa0;: personne n’en veut&#xa0;! Avec seulement deux 6, {second} reste en bas.</translation>
    </message>
</context>
<context>
    <name>PashaPrizes</name>
    <message>
        <source>A cube turns a die up or down by 1.</source>
        <translation>Un cube ajoute ou enlève 1 à un dé.</translation>
    </message>
    <message>
        <source>If the round ended now</source>
        <translation>Si la manche s’arrêtait maintenant</translation>
    </message>
    <message>
        <source>Laying it gives you a fourth roll.</source>
        <translation>En la posant, vous avez droit à un quatrième lancer.</translation>
    </message>
    <message>
        <source>Laying it lets you start your rolls again, once.</source>
        <translation>En la posant, vous pouvez recommencer vos lancers une fois.</translation>
    </message>
    <message>
        <source>The highest rabbit in column {column} loses all its minus cards.</source>
        <translation>Le lapin le plus haut de la colonne {column} se débarrasse de ses cartes négatives.</translation>
    </message>
    <message>
        <source>The highest rabbit in column {column} wins {reward}.</source>
        <translation>Le lapin le plus haut de la colonne {column} gagne {reward}.</translation>
    </message>
    <message>
        <source>The weakest roll takes this card and loses {points}.</source>
        <translation>Le lancer le plus faible prend cette carte et perd {points}.</translation>
    </message>
    <message>
        <source>Whoever wins this card scores {points}.</source>
        <translation>Qui gagne cette carte marque {points}.</translation>
    </message>
    <message>
        <source>{prize}: for {name}</source>
        <translation>{prize}&#xa0;: pour {name}</translation>
    </message>
    <message>
        <source>{prize}: still to be won</source>
        <translation>{prize}&#xa0;: encore à gagner</translation>
    </message>
</context>
<context>
    <name>PashaRefusal</name>
    <message>
        <source>A card cannot be worth 0.</source>
        <translation>Une carte ne peut pas valoir 0.</translation>
    </message>
    <message>
        <source>A cube moves a die by one, and not past 1 or 6.</source>
        <translation>Un cube ajoute ou enlève 1 à un dé, entre 1 et 6.</translation>
    </message>
    <message>
        <source>Choose among the five dice, each at most once.</source>
        <translation>Choisissez parmi les cinq dés, chacun une fois au plus.</translation>
    </message>
    <message numerus="yes">
        <source>Give %n number(s) from 1 to 6.</source>
        <translation>
            <numerusform>Donnez %n chiffre de 1 à 6.</numerusform>
            <numerusform>Donnez %n chiffres de 1 à 6.</numerusform>
        </translation>
    </message>
    <message>
        <source>It is not that player’s turn.</source>
        <translation>Ce n’est pas le tour de cette personne.</translation>
    </message>
    <message>
        <source>Starting again needs the card that allows it, and works once.</source>
        <translation>Pour recommencer, il faut la carte qui le permet, et elle ne sert qu’une fois.</translation>
    </message>
    <message>
        <source>The columns are numbered from 1 to 6.</source>
        <translation>Les colonnes sont numérotées de 1 à 6.</translation>
    </message>
    <message>
        <source>The first roll uses all five dice.</source>
        <translation>Le premier lancer se fait avec les cinq dés.</translation>
    </message>
    <message>
        <source>There are no cubes left.</source>
        <translation>Il ne reste aucun cube.</translation>
    </message>
    <message>
        <source>There are no rolls left.</source>
        <translation>Il ne reste aucun lancer.</translation>
    </message>
    <message>
        <source>There is no card {card}.</source>
        <translation>La carte {card} n’existe pas.</translation>
    </message>
    <message>
        <source>Tile {number} must give exactly one of: points, cubes, discards_negatives.</source>
        <translation>La tuile {number} doit donner une seule chose parmi&#xa0;: points, cubes, discards_negatives.</translation>
    </message>
    <message>
        <source>{player} lays one card, on their first turn.</source>
        <translation>{player} pose une seule carte, à son premier tour.</translation>
    </message>
    <message numerus="yes">
        <source>{player} must place %n marker(s).</source>
        <translation>
            <numerusform>{player} doit poser %n marqueur.</numerusform>
            <numerusform>{player} doit poser %n marqueurs.</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” is no square. Write ROW or ROW:COLUMN, with a column from 1 to 6 and a row from: {known}.</source>
        <translation>«&#xa0;{name}&#xa0;» n’est pas une case. Écrivez LIGNE ou LIGNE:COLONNE, avec une colonne de 1 à 6 et une ligne parmi&#xa0;: {known}.</translation>
    </message>
</context>
<context>
    <name>PashaRound</name>
    <message numerus="yes">
        <source>%n tile(s) stay(s): no marker stood in that column.</source>
        <translation>
            <numerusform>%n tuile reste&#xa0;: aucun marqueur dans sa colonne.</numerusform>
            <numerusform>%n tuiles restent&#xa0;: aucun marqueur dans leur colonne.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards go by strength, not to who laid them. A tile goes to the best marker in its column.</source>
        <translation>Les cartes vont aux meilleurs lancers, pas à qui les a posées. Une tuile va au meilleur marqueur de sa colonne.</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Manche suivante</translation>
    </message>
    <message>
        <source>That was the last round: each cube left is now a point.</source>
        <translation>C’était la dernière manche&#xa0;: chaque cube restant vaut un point.</translation>
    </message>
    <message>
        <source>best in column {column}</source>
        <translation>en tête de la colonne {column}</translation>
    </message>
    <message>
        <source>no plus card to take</source>
        <translation>plus de carte positive à prendre</translation>
    </message>
    <message>
        <source>strongest, so the highest card</source>
        <translation>meilleur lancer&#xa0;: la plus haute carte</translation>
    </message>
    <message>
        <source>the next highest card</source>
        <translation>la plus haute carte restante</translation>
    </message>
    <message numerus="yes">
        <source>weakest, so the minus card(s)</source>
        <translation>
            <numerusform>moins bon lancer&#xa0;: la carte négative</numerusform>
            <numerusform>moins bon lancer&#xa0;: les cartes négatives</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled best</source>
        <translation>{name} a fait le meilleur lancer</translation>
    </message>
</context>
<context>
    <name>PashaRules</name>
    <message>
        <source>A change counts from your next game.</source>
        <translation>Un changement vaut à partir de la prochaine partie.</translation>
    </message>
    <message>
        <source>After nine rounds, add up your cards, tile points and cubes. The most points wins.</source>
        <translation>Après neuf manches, additionnez vos cartes, les points de vos tuiles et vos cubes. Le plus haut total gagne.</translation>
    </message>
    <message>
        <source>Can a cube buy a roll?</source>
        <translation>Peut-on payer un lancer avec un cube&#xa0;?</translation>
    </message>
    <message>
        <source>Cubes change a die</source>
        <translation>Les cubes changent un dé</translation>
    </message>
    <message>
        <source>Each round, a bonus tile goes above a column, and the best marker in that column takes it. It gives cubes or points, or throws away your minus cards.</source>
        <translation>À chaque manche, une tuile bonus se place au-dessus d’une colonne, et le meilleur marqueur de cette colonne la remporte. Elle donne des cubes ou des points, ou vous débarrasse de vos cartes négatives.</translation>
    </message>
    <message>
        <source>Lay a card as a prize</source>
        <translation>Mettez une carte en jeu</translation>
    </message>
    <message>
        <source>One marker, or two?</source>
        <translation>Un marqueur, ou deux&#xa0;?</translation>
    </message>
    <message>
        <source>Our summary of the rules says once that each player places two markers, but everywhere else it describes one. So we play with one.</source>
        <translation>Notre résumé des règles dit une fois que chacun place deux marqueurs, mais n’en décrit qu’un partout ailleurs. Nous jouons donc avec un seul.</translation>
    </message>
    <message>
        <source>Place your marker</source>
        <translation>Posez votre marqueur</translation>
    </message>
    <message>
        <source>Reviews of the boxed game report that you may pay a cube to reroll once more. Our summary of the rules does not say so, so that is off unless you turn it on.</source>
        <translation>D’après des critiques du jeu en boîte, on peut payer un cube pour relancer une fois de plus. Notre résumé des règles n’en parle pas&#xa0;: c’est donc à vous d’activer cette option.</translation>
    </message>
    <message>
        <source>Roll five dice. Keep those you like and reroll the rest, twice at most. You may stop early, or reroll a die that you kept.</source>
        <translation>Lancez cinq dés. Conservez ceux qui vous plaisent et relancez les autres, deux fois au plus. Vous pouvez vous arrêter avant, ou relancer un dé déjà conservé.</translation>
    </message>
    <message>
        <source>Roll up to three times</source>
        <translation>Jusqu’à trois lancers</translation>
    </message>
    <message>
        <source>Share out the cards</source>
        <translation>On partage les cartes</translation>
    </message>
    <message>
        <source>Spend them with care: each cube you still have at the end is a point.</source>
        <translation>Ne les gaspillez pas&#xa0;: chaque cube qui vous reste à la fin vaut un point.</translation>
    </message>
    <message>
        <source>The card 1 gives you a fourth roll. The card 2 lets you start again, once.</source>
        <translation>La carte 1 offre un quatrième lancer. La carte 2 permet de tout recommencer, une fois.</translation>
    </message>
    <message>
        <source>The card you lay is no longer yours: it goes to whoever wins it with the dice!</source>
        <translation>La carte posée n’est plus à vous&#xa0;: elle ira à qui la gagnera aux dés&#xa0;!</translation>
    </message>
    <message>
        <source>The strongest roll takes the highest card, the second takes the next, and so on.</source>
        <translation>Le meilleur lancer prend la plus haute carte, le deuxième la suivante, et ainsi de suite.</translation>
    </message>
    <message>
        <source>The weakest roll takes every minus card.</source>
        <translation>Le lancer le plus faible ramasse toutes les cartes négatives.</translation>
    </message>
    <message>
        <source>Tiles, and the end</source>
        <translation>Les tuiles, et la fin</translation>
    </message>
    <message>
        <source>With two, everyone rolls a second time without laying a card, and your better marker counts. Either marker can win a tile.</source>
        <translation>Avec deux marqueurs, chacun joue une seconde fois sans poser de carte, et c’est le meilleur des deux qui compte. L’un comme l’autre peut gagner une tuile.</translation>
    </message>
    <message>
        <source>You have nine cards, worth from −1 to 7 points, and hold three at a time. In each of the nine rounds you lay one face up.</source>
        <translation>Vous avez neuf cartes valant de −1 à 7 points, dont trois en main à la fois. À chacune des neuf manches, vous en posez une face visible.</translation>
    </message>
    <message>
        <source>You start with five action cubes. After any roll, each cube you spend moves one die up or down by 1.</source>
        <translation>Vous commencez avec cinq cubes action. Après un lancer, chaque cube dépensé ajoute ou enlève 1 à un dé.</translation>
    </message>
    <message>
        <source>Your marker goes on the square that your dice make. A higher row is always stronger. Five different numbers are a miss: there are no straights.</source>
        <translation>Votre marqueur va sur la case qui correspond à vos dés. Une ligne plus haute est toujours plus forte. Cinq chiffres différents, c’est raté&#xa0;: les suites ne comptent pas.</translation>
    </message>
    <message>
        <source>a 6 does not turn into a 1, unless you choose that option.</source>
        <translation>un 6 ne devient pas un 1, sauf si vous choisissez cette option.</translation>
    </message>
    <message>
        <source>the first player is drawn by lot. After that, the strongest starts the next round.</source>
        <translation>on tire au sort qui commence. Ensuite, le meilleur lancer ouvre la manche suivante.</translation>
    </message>
    <message>
        <source>the tiles’ values. A tile that nobody takes stays for later, and a tie at the end is shared.</source>
        <translation>la valeur des tuiles. Une tuile que personne ne prend reste en jeu&#xa0;; à égalité, on partage la victoire.</translation>
    </message>
    <message>
        <source>which of those two cards has which ability.</source>
        <translation>la répartition des pouvoirs entre ces deux cartes.</translation>
    </message>
    <message>
        <source>within a row, the higher number wins. Two pairs count by the higher pair, and a full house by its three. On the same square, the later marker wins.</source>
        <translation>sur une ligne, le plus grand chiffre gagne. Pour une double paire, on regarde la plus haute&#xa0;; pour un full, le brelan. Sur une même case, le dernier marqueur posé gagne.</translation>
    </message>
</context>
<context>
    <name>PashaSetup</name>
    <message>
        <source>A cube buys one more roll</source>
        <translation>Un lancer de plus contre un cube</translation>
    </message>
    <message>
        <source>A cube can turn 6 into 1, and back</source>
        <translation>Un cube change 6 en 1, et inversement</translation>
    </message>
    <message>
        <source>Allow the coach</source>
        <translation>Autoriser le coach</translation>
    </message>
    <message>
        <source>Edit this file in a text editor, and new games will use it. Delete it to go back.</source>
        <translation>Modifiez ce fichier dans un éditeur de texte&#xa0;: les nouvelles parties l’utiliseront. Supprimez-le pour revenir en arrière.</translation>
    </message>
    <message>
        <source>Hide hands behind the curtain</source>
        <translation>Cacher les mains derrière le rideau</translation>
    </message>
    <message>
        <source>How do you play?</source>
        <translation>Comment jouez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Match the cards and tiles to my box</source>
        <translation>Adapter cartes et tuiles à ma boîte</translation>
    </message>
    <message>
        <source>New to Pasha? One short round shows you how to play.</source>
        <translation>Vous découvrez Pasha&#xa0;? Une petite manche vous apprend à jouer.</translation>
    </message>
    <message>
        <source>Rule options</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>The earlier marker wins a stack</source>
        <translation>Même case&#xa0;: le premier posé gagne</translation>
    </message>
    <message>
        <source>Two markers each round</source>
        <translation>Deux marqueurs par manche</translation>
    </message>
    <message>
        <source>We roll our own dice</source>
        <translation>Nous lançons nos propres dés</translation>
    </message>
    <message>
        <source>Your own cards and tiles</source>
        <translation>Vos propres cartes et tuiles</translation>
    </message>
</context>
<context>
    <name>PashaSlip</name>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
</context>
<context>
    <name>Phone</name>
    <message>
        <source>A sound when it is my turn</source>
        <translation>Un son quand c’est à moi</translation>
    </message>
    <message>
        <source>Another phone has taken over your seat.</source>
        <translation>Un autre téléphone a repris votre place.</translation>
    </message>
    <message>
        <source>Ask whoever is at the computer to let in number {number}.</source>
        <translation>Demandez qu’on accepte le numéro {number} sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Choosing</source>
        <translation>Choisit</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>Computer players cannot hear. Type your clue.</source>
        <translation>Les ordinateurs n’entendent pas. Tapez votre indice.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>For you: {prizes}.</source>
        <translation>Pour vous&#xa0;: {prizes}.</translation>
    </message>
    <message>
        <source>Has a phone</source>
        <translation>A déjà un téléphone</translation>
    </message>
    <message>
        <source>Hello, {name}!</source>
        <translation>Bonjour, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Rejoindre la partie</translation>
    </message>
    <message>
        <source>Keep this page: it wakes up when the game goes on.</source>
        <translation>Gardez cette page ouverte&#xa0;: le jeu y reviendra dès que la partie reprendra.</translation>
    </message>
    <message>
        <source>Look at the big screen!</source>
        <translation>Regardez le grand écran&#xa0;!</translation>
    </message>
    <message>
        <source>Looking for the table… Is the game open on the computer, and this phone on the same Wi-Fi?</source>
        <translation>Recherche de la table… La partie est-elle ouverte sur l’ordinateur, et ce téléphone sur le même Wi-Fi&#xa0;?</translation>
    </message>
    <message>
        <source>Not listed? The game has begun, so ask at the computer.</source>
        <translation>Vous n’êtes pas dans la liste&#xa0;? La partie a commencé&#xa0;: demandez à la personne devant l’ordinateur.</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Sur la table</translation>
    </message>
    <message>
        <source>One partner gives a card, and the other will vote.</source>
        <translation>Par équipe, une personne donne une carte et l’autre votera.</translation>
    </message>
    <message>
        <source>Pick your rabbit.</source>
        <translation>Choisissez votre lapin.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>A choisi</translation>
    </message>
    <message>
        <source>Someone is using the computer…</source>
        <translation>Quelqu’un utilise l’ordinateur…</translation>
    </message>
    <message>
        <source>Tell the computer whose card is whose.</source>
        <translation>Indiquez sur l’ordinateur à qui est chaque carte.</translation>
    </message>
    <message>
        <source>That is not me</source>
        <translation>Ce n’est pas moi</translation>
    </message>
    <message>
        <source>That is not the code on the big screen.</source>
        <translation>Ce n’est pas le code affiché sur le grand écran.</translation>
    </message>
    <message>
        <source>That turn was called off.</source>
        <translation>Ce tour a été annulé.</translation>
    </message>
    <message>
        <source>The computer could not save that move. Look at the big screen.</source>
        <translation>L’ordinateur n’a pas pu enregistrer ce coup. Regardez le grand écran.</translation>
    </message>
    <message>
        <source>The computer did not understand. Reload this page.</source>
        <translation>L’ordinateur n’a pas compris. Rechargez cette page.</translation>
    </message>
    <message>
        <source>The game has moved on meanwhile.</source>
        <translation>La partie a avancé entre-temps.</translation>
    </message>
    <message>
        <source>The storyteller’s card was number {number}.</source>
        <translation>La carte du conteur portait le numéro {number}.</translation>
    </message>
    <message>
        <source>The table did not give you that seat.</source>
        <translation>Cette place ne vous a pas été accordée.</translation>
    </message>
    <message>
        <source>The table has closed</source>
        <translation>La table est fermée</translation>
    </message>
    <message>
        <source>The table has gone on. Take your time.</source>
        <translation>La partie continue déjà, mais prenez votre temps.</translation>
    </message>
    <message>
        <source>The table is waiting for you.</source>
        <translation>Les autres vous attendent.</translation>
    </message>
    <message>
        <source>Then pick the numbers that came up.</source>
        <translation>Puis touchez les chiffres obtenus.</translation>
    </message>
    <message>
        <source>This phone cannot do that.</source>
        <translation>Ce téléphone ne peut pas faire cela.</translation>
    </message>
    <message>
        <source>This phone is resting</source>
        <translation>Ce téléphone est en pause</translation>
    </message>
    <message>
        <source>This phone was taken off its seat at the computer.</source>
        <translation>Depuis l’ordinateur, quelqu’un a retiré ce téléphone de la partie.</translation>
    </message>
    <message>
        <source>This turn: {points}</source>
        <translation>Ce tour&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Too many tries. Wait half a minute.</source>
        <translation>Trop d’essais. Attendez 30 secondes.</translation>
    </message>
    <message>
        <source>Type the code that the big screen shows.</source>
        <translation>Tapez le code affiché sur le grand écran.</translation>
    </message>
    <message>
        <source>Welcome to the table</source>
        <translation>Bienvenue à notre table</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Qui êtes-vous&#xa0;?</translation>
    </message>
    <message>
        <source>You take nothing this round.</source>
        <translation>Vous ne prenez rien dans cette manche.</translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message>
        <source>Your turn!</source>
        <translation>À vous&#xa0;!</translation>
    </message>
    <message>
        <source>no points this time</source>
        <translation>aucun point cette fois</translation>
    </message>
    <message>
        <source>{name} is not playing on it just now.</source>
        <translation>{name} ne l’utilise pas pour le moment.</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} joue</translation>
    </message>
    <message>
        <source>{name} took back the clue. Everyone has their cards back.</source>
        <translation>{name} a repris son indice. Tout le monde récupère ses cartes.</translation>
    </message>
</context>
<context>
    <name>PhoneLobby</name>
    <message>
        <source>Already at the table</source>
        <translation>Déjà dans la partie</translation>
    </message>
    <message>
        <source>Change my name</source>
        <translation>Changer mon prénom</translation>
    </message>
    <message>
        <source>Choose your rabbit</source>
        <translation>Choisissez votre lapin</translation>
    </message>
    <message>
        <source>Keep this page open: the game begins soon.</source>
        <translation>Gardez cette page ouverte&#xa0;: la partie va commencer.</translation>
    </message>
    <message>
        <source>Played here before?</source>
        <translation>Vous avez déjà joué ici&#xa0;?</translation>
    </message>
    <message>
        <source>That rabbit is taken. Choose another.</source>
        <translation>Ce lapin est pris. Choisissez-en un autre.</translation>
    </message>
    <message>
        <source>The table is full. Whoever is at the computer can free a seat.</source>
        <translation>La table est complète. On peut libérer une place sur l’ordinateur.</translation>
    </message>
    <message>
        <source>You are in, {name}!</source>
        <translation>Bienvenue, {name}&#xa0;!</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Votre prénom</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>A guest or hotel Wi-Fi often keeps devices apart. Use the main one, or a phone’s hotspot.</source>
        <translation>Le Wi-Fi d’un hôtel ou un réseau invité isole souvent les appareils. Prenez le réseau principal, ou le partage de connexion d’un téléphone.</translation>
    </message>
    <message>
        <source>A seat can change at any moment, and keeps its cards.</source>
        <translation>On peut changer d’appareil à tout moment, en gardant ses cartes.</translation>
    </message>
    <message>
        <source>Check that the phone shows number {number}.</source>
        <translation>Vérifiez que le téléphone affiche le numéro {number}.</translation>
    </message>
    <message>
        <source>Code: {code}</source>
        <translation>Code&#xa0;: {code}</translation>
    </message>
    <message>
        <source>DixitDesk cannot use the address {address} ({detail}).</source>
        <translation>DixitDesk ne peut pas utiliser l’adresse {address} ({detail}).</translation>
    </message>
    <message>
        <source>Forget this phone</source>
        <translation>Oublier ce téléphone</translation>
    </message>
    <message>
        <source>Go back to the phone</source>
        <translation>Revenir au téléphone</translation>
    </message>
    <message>
        <source>If Windows asks about DixitDesk or Python, choose “Allow”, or no phone gets through.</source>
        <translation>Si Windows pose une question sur DixitDesk ou Python, choisissez «&#xa0;Autoriser&#xa0;», sinon aucun téléphone ne pourra se connecter.</translation>
    </message>
    <message>
        <source>If the firewall’s question was refused, open Windows Security, then “Firewall &amp; network protection”, then “Allow an app through firewall”, and tick both boxes for DixitDesk or Python.</source>
        <translation>Si la demande du pare-feu a été refusée, ouvrez Sécurité Windows, puis «&#xa0;Pare-feu et protection du réseau&#xa0;», puis «&#xa0;Autoriser une application via le pare-feu&#xa0;», et cochez les deux cases de DixitDesk ou Python.</translation>
    </message>
    <message>
        <source>Its player can pick a rabbit again.</source>
        <translation>Il suffit d’y choisir à nouveau un lapin.</translation>
    </message>
    <message>
        <source>Leave it so</source>
        <translation>Ne rien changer</translation>
    </message>
    <message>
        <source>Let in number {number}</source>
        <translation>Accepter le numéro {number}</translation>
    </message>
    <message>
        <source>Network: {name}</source>
        <translation>Réseau&#xa0;: {name}</translation>
    </message>
    <message>
        <source>No connection?</source>
        <translation>Pas de connexion&#xa0;?</translation>
    </message>
    <message>
        <source>No phone has come through yet</source>
        <translation>Pas encore de téléphone connecté</translation>
    </message>
    <message>
        <source>Nothing goes to the internet. What crosses your own network is not encrypted.</source>
        <translation>Rien ne part sur Internet. Ce qui circule sur votre réseau n’est pas chiffré.</translation>
    </message>
    <message>
        <source>On another network, every phone must join again.</source>
        <translation>Sur un autre réseau, chaque téléphone devra rejoindre la partie à nouveau.</translation>
    </message>
    <message>
        <source>On the computer</source>
        <translation>Sur l’ordinateur</translation>
    </message>
    <message>
        <source>On the phone</source>
        <translation>Sur le téléphone</translation>
    </message>
    <message>
        <source>Phone asleep</source>
        <translation>Téléphone en veille</translation>
    </message>
    <message>
        <source>Phones cannot be used</source>
        <translation>Impossible d’utiliser les téléphones</translation>
    </message>
    <message>
        <source>Pick your rabbit on your phone, then confirm here. The others use the curtain.</source>
        <translation>Choisissez votre lapin sur votre téléphone, puis confirmez ici. Les autres passent derrière le rideau.</translation>
    </message>
    <message>
        <source>Play on the computer instead</source>
        <translation>Jouer plutôt sur l’ordinateur</translation>
    </message>
    <message>
        <source>QR code</source>
        <translation>Code QR</translation>
    </message>
    <message>
        <source>Refuse</source>
        <translation>Refuser</translation>
    </message>
    <message>
        <source>Scan this with the phone’s camera</source>
        <translation>Scannez avec le téléphone</translation>
    </message>
    <message>
        <source>That phone no longer asks for this seat</source>
        <translation>Ce téléphone ne demande plus cette place</translation>
    </message>
    <message>
        <source>The address has changed. Scan the new code.</source>
        <translation>L’adresse a changé. Scannez le nouveau code.</translation>
    </message>
    <message>
        <source>The phone must be on the same Wi-Fi as this computer, with no VPN.</source>
        <translation>Le téléphone doit être sur le même Wi-Fi que cet ordinateur, sans VPN.</translation>
    </message>
    <message>
        <source>The phone that had this seat will lose it.</source>
        <translation>Le téléphone qui avait cette place la perdra.</translation>
    </message>
    <message>
        <source>The phones must join again</source>
        <translation>Les téléphones doivent rejoindre la partie à nouveau</translation>
    </message>
    <message>
        <source>The phones will not be remembered</source>
        <translation>Les téléphones ne seront pas mémorisés</translation>
    </message>
    <message>
        <source>This computer is no longer on that network.</source>
        <translation>Cet ordinateur n’est plus sur ce réseau.</translation>
    </message>
    <message>
        <source>This computer is on no network. Connect it to the phones’ Wi-Fi.</source>
        <translation>Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi des téléphones.</translation>
    </message>
    <message>
        <source>This computer’s firewall must let DixitDesk or Python in.</source>
        <translation>Le pare-feu de cet ordinateur doit autoriser DixitDesk ou Python.</translation>
    </message>
    <message>
        <source>Turn phones off</source>
        <translation>Jouer sans téléphones</translation>
    </message>
    <message>
        <source>Which network are the phones on?</source>
        <translation>Sur quel réseau sont les téléphones&#xa0;?</translation>
    </message>
    <message>
        <source>Who plays on a phone?</source>
        <translation>Qui joue sur un téléphone&#xa0;?</translation>
    </message>
    <message>
        <source>Windows may ask for permission</source>
        <translation>Windows va peut-être demander une autorisation</translation>
    </message>
    <message>
        <source>or type this in its browser</source>
        <translation>ou tapez ceci dans son navigateur</translation>
    </message>
    <message>
        <source>{name} plays on a phone</source>
        <translation>{name} joue sur un téléphone</translation>
    </message>
    <message>
        <source>{name} plays on the computer</source>
        <translation>{name} joue sur l’ordinateur</translation>
    </message>
    <message>
        <source>{name} wants to play on a phone</source>
        <translation>{name} veut jouer sur un téléphone</translation>
    </message>
</context>
<context>
    <name>Photos</name>
    <message>
        <source>Choose photos</source>
        <translation>Choisir des photos</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>From a phone</source>
        <translation>Depuis un téléphone</translation>
    </message>
    <message>
        <source>It is on the computer.</source>
        <translation>Photo bien reçue.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Lay them a little apart on a plain table. Photograph them from above, without flash.</source>
        <translation>Espacez-les un peu sur une table unie. Photographiez-les d’en haut, sans flash.</translation>
    </message>
    <message>
        <source>Photo {number}</source>
        <translation>Photo {number}</translation>
    </message>
    <message>
        <source>Photograph your cards</source>
        <translation>Photographiez vos cartes</translation>
    </message>
    <message>
        <source>Send photos from a phone</source>
        <translation>Envoyer des photos par téléphone</translation>
    </message>
    <message>
        <source>Sending…</source>
        <translation>Envoi…</translation>
    </message>
    <message>
        <source>Take a photo</source>
        <translation>Prendre une photo</translation>
    </message>
    <message>
        <source>Take another photo</source>
        <translation>Prendre une autre photo</translation>
    </message>
    <message>
        <source>Take more, or check the cards on the computer.</source>
        <translation>Prenez-en d’autres, ou vérifiez les cartes sur l’ordinateur.</translation>
    </message>
    <message>
        <source>That is not the code on the computer. Type it, or scan the QR code again.</source>
        <translation>Ce n’est pas le code affiché sur l’ordinateur. Tapez-le, ou scannez à nouveau le code QR.</translation>
    </message>
    <message>
        <source>The computer cannot read HEIC photos. Set the camera to JPEG, and take it again.</source>
        <translation>L’ordinateur ne peut pas lire les photos HEIC. Réglez l’appareil sur JPEG, puis refaites la photo.</translation>
    </message>
    <message>
        <source>The computer could not store it. Its disk may be full.</source>
        <translation>L’ordinateur n’a pas pu l’enregistrer. Son disque est peut-être plein.</translation>
    </message>
    <message>
        <source>The computer does not answer. Check the Wi-Fi, and that its Cards screen is still open.</source>
        <translation>L’ordinateur ne répond pas. Vérifiez le Wi-Fi. L’écran «&#xa0;Cartes&#xa0;» doit rester ouvert sur l’ordinateur.</translation>
    </message>
    <message>
        <source>The computer takes {most} photos at a time. Add their cards, leave the Cards screen, and begin again.</source>
        <translation>L’ordinateur accepte {most} photos à la fois. Ajoutez ces cartes, quittez l’écran «&#xa0;Cartes&#xa0;», puis recommencez.</translation>
    </message>
    <message>
        <source>This is not a JPEG, PNG, WebP or AVIF photo.</source>
        <translation>Ce n’est pas une photo JPEG, PNG, WebP ou AVIF.</translation>
    </message>
    <message>
        <source>This photo is larger than {megabytes} MB. Choose a smaller size.</source>
        <translation>Cette photo dépasse {megabytes} Mo. Choisissez une taille plus petite.</translation>
    </message>
    <message>
        <source>Too many wrong codes. Wait half a minute.</source>
        <translation>Trop de codes erronés. Attendez une demi-minute.</translation>
    </message>
    <message>
        <source>Type the code that the computer shows.</source>
        <translation>Tapez le code affiché sur l’ordinateur.</translation>
    </message>
    <message>
        <source>Use the network {name}</source>
        <translation>Utiliser le réseau {name}</translation>
    </message>
    <message>
        <source>Waiting…</source>
        <translation>En attente…</translation>
    </message>
</context>
<context>
    <name>Plan</name>
    <message>
        <source>A change counts from the next round that you seat.</source>
        <translation>Un changement s’applique dès la prochaine ronde que vous préparez.</translation>
    </message>
    <message>
        <source>A game ends</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>About {duration} to play: from now, until {time}.</source>
        <translation>Environ {duration} de jeu&#xa0;: fin vers {time} en commençant maintenant.</translation>
    </message>
    <message>
        <source>Final A plays for the top places, final B for the next, and so on.</source>
        <translation>La finale A se joue pour les premières places, la finale B pour les suivantes, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Final tables</source>
        <translation>Tables de finale</translation>
    </message>
    <message>
        <source>From the first at a table down, such as 10 6 3 1. Leave it empty for 100 to 0. It also counts for the rounds already played.</source>
        <translation>De la première à la dernière place d’une table, par exemple 10 6 3 1. Laissez vide pour aller de 100 à 0. Cela vaut aussi pour les rondes déjà jouées.</translation>
    </message>
    <message>
        <source>Game · {round}</source>
        <translation>Jeu · {round}</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Plus d’options</translation>
    </message>
    <message>
        <source>No final</source>
        <translation>Pas de finale</translation>
    </message>
    <message>
        <source>No semi-finals</source>
        <translation>Pas de demi-finales</translation>
    </message>
    <message>
        <source>Points for each place</source>
        <translation>Points par place</translation>
    </message>
    <message>
        <source>Round clock</source>
        <translation>Durée d’une ronde</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondes</translation>
    </message>
    <message>
        <source>Seating</source>
        <translation>Placement</translation>
    </message>
    <message>
        <source>Tables with a box</source>
        <translation>Tables avec une boîte de jeu</translation>
    </message>
    <message>
        <source>The best of each table go on to the final.</source>
        <translation>Les meilleurs de chaque table vont en finale.</translation>
    </message>
    <message>
        <source>The others play during the final</source>
        <translation>Les autres jouent pendant la finale</translation>
    </message>
    <message>
        <source>Time for it all</source>
        <translation>Temps disponible</translation>
    </message>
    <message>
        <source>What do you have?</source>
        <translation>De quoi disposez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Your plan</source>
        <translation>Votre formule</translation>
    </message>
    <message>
        <source>“Meet new people” repeats as few meetings as possible. “Swiss” seats players of like standing together, and avoids repeats among near equals.</source>
        <translation>Avec «&#xa0;Nouvelles rencontres&#xa0;», on recroise le moins possible les mêmes personnes. Le système suisse réunit les joueurs proches au classement, en limitant entre eux les rencontres répétées.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>All their games will count for {other}. This cannot be undone.</source>
        <translation>Toutes ces parties compteront pour {other}. C’est définitif.</translation>
    </message>
    <message>
        <source>Are {name} and {other} the same person?</source>
        <translation>{name} et {other}&#xa0;: une même personne&#xa0;?</translation>
    </message>
    <message>
        <source>Choose that name, and the two records become one.</source>
        <translation>Choisissez ce nom, et les deux pages n’en feront plus qu’une.</translation>
    </message>
    <message>
        <source>Counting the games…</source>
        <translation>Décompte des parties…</translation>
    </message>
    <message>
        <source>Favourite cards</source>
        <translation>Cartes préférées</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Oublier</translation>
    </message>
    <message>
        <source>Forget for good</source>
        <translation>Oublier pour de bon</translation>
    </message>
    <message>
        <source>Forget {name}?</source>
        <translation>Oublier {name}&#xa0;?</translation>
    </message>
    <message>
        <source>Has {name} played under another name?</source>
        <translation>{name} a déjà joué sous un autre nom&#xa0;?</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Most often told or voted for</source>
        <translation>Les plus souvent contées ou choisies</translation>
    </message>
    <message>
        <source>No finished game yet</source>
        <translation>Pas encore de partie terminée</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>That did not work</source>
        <translation>Cela n’a pas fonctionné</translation>
    </message>
    <message>
        <source>The games, the album and the settings all follow.</source>
        <translation>Les parties, l’album et les réglages suivront.</translation>
    </message>
    <message>
        <source>There is nobody to merge with: all the others have played in the same game.</source>
        <translation>Aucune fusion n’est possible&#xa0;: tous les autres ont déjà joué à la même table.</translation>
    </message>
    <message>
        <source>This page, their own settings and the album’s turns that they told are removed for good. The games stay in Saved games, and still count for the others.</source>
        <translation>Sa page, ses réglages personnels et ses tours de conteur dans l’album seront supprimés pour de bon. Les parties restent enregistrées, et comptent toujours pour les autres.</translation>
    </message>
    <message>
        <source>Who finds my cards</source>
        <translation>Qui me devine</translation>
    </message>
    <message>
        <source>Whose cards I find</source>
        <translation>Qui je devine</translation>
    </message>
    <message>
        <source>Won with {points}</source>
        <translation>Victoire avec {points}</translation>
    </message>
    <message>
        <source>Yes, merge them</source>
        <translation>Oui, fusionner</translation>
    </message>
    <message>
        <source>{found} of {chances}</source>
        <translation>{found} sur {chances}</translation>
    </message>
    <message numerus="yes">
        <source>{n} game(s)</source>
        <translation>
            <numerusform>{n} partie</numerusform>
            <numerusform>{n} parties</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} win(s)</source>
        <translation>
            <numerusform>{n} victoire</numerusform>
            <numerusform>{n} victoires</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Playing</name>
    <message>
        <source>All the decks, mixed</source>
        <translation>Tous les paquets, mélangés</translation>
    </message>
    <message>
        <source>Back to the tournament</source>
        <translation>Retour au tournoi</translation>
    </message>
    <message>
        <source>Exported games</source>
        <translation>Parties exportées</translation>
    </message>
    <message>
        <source>Go on with the game</source>
        <translation>Reprendre la partie</translation>
    </message>
    <message>
        <source>On another laptop, open the saved file, play, export the game, and read it in here.</source>
        <translation>Sur un autre ordinateur&#xa0;: ouvrez le fichier, jouez, exportez la partie, puis importez-la ici.</translation>
    </message>
    <message>
        <source>Play in the app…</source>
        <translation>Jouer dans l’application…</translation>
    </message>
    <message>
        <source>Real cards: the app is the board</source>
        <translation>Vraies cartes&#xa0;: l’appli sert de plateau</translation>
    </message>
    <message>
        <source>Real dice: the app is the board</source>
        <translation>Vrais dés&#xa0;: l’appli sert de plateau</translation>
    </message>
    <message>
        <source>Save it for another laptop</source>
        <translation>Enregistrer pour un autre ordinateur</translation>
    </message>
    <message>
        <source>Take the scores from the game</source>
        <translation>Relever les scores de la partie</translation>
    </message>
    <message>
        <source>The game was not read in</source>
        <translation>La partie n’a pas été importée</translation>
    </message>
    <message>
        <source>The whole game on this computer</source>
        <translation>Toute la partie sur cet ordinateur</translation>
    </message>
</context>
<context>
    <name>Preflight</name>
    <message>
        <source>DixitDesk needs system libraries that are missing: {libraries}
On Debian or Ubuntu, run: {command}</source>
        <translation>Il manque à DixitDesk des bibliothèques système&#xa0;: {libraries}
Sous Debian ou Ubuntu, lancez&#xa0;: {command}</translation>
    </message>
    <message>
        <source>DixitDesk needs these system packages: {packages}
Install them now with sudo? [Y/n]</source>
        <translation>DixitDesk a besoin de ces paquets système&#xa0;: {packages}
Les installer maintenant avec sudo&#xa0;? [O/n]</translation>
    </message>
    <message>
        <source>Installing system packages that DixitDesk needs: {packages}</source>
        <translation>Installation des paquets système dont DixitDesk a besoin&#xa0;: {packages}</translation>
    </message>
    <message>
        <source>PySide6 is not installed. Start DixitDesk with packaging/launch.py.</source>
        <translation>PySide6 n’est pas installé. Lancez DixitDesk avec packaging/launch.py.</translation>
    </message>
    <message>
        <source>Qt cannot start on this system: {detail}</source>
        <translation>Qt ne peut pas démarrer sur ce système&#xa0;: {detail}</translation>
    </message>
    <message>
        <source>There is no display to open a window on. Start DixitDesk from a desktop.</source>
        <translation>Aucun écran où ouvrir une fenêtre. Lancez DixitDesk depuis un bureau graphique.</translation>
    </message>
</context>
<context>
    <name>Preview</name>
    <message>
        <source>Accessible table</source>
        <translation>Table accessible</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Check the list</source>
        <translation>Vérifiez la liste</translation>
    </message>
    <message>
        <source>Coming or not</source>
        <translation>Présence</translation>
    </message>
    <message>
        <source>E-mail, not kept</source>
        <translation>E-mail, non conservé</translation>
    </message>
    <message>
        <source>First name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Last name</source>
        <translation>Nom de famille</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Non utilisée</translation>
    </message>
    <message>
        <source>One person: merge the rows</source>
        <translation>Une seule personne&#xa0;: fusionner</translation>
    </message>
    <message>
        <source>Prefix, as “van der”</source>
        <translation>Particule</translation>
    </message>
    <message>
        <source>Press a name to correct it, or a column’s title to say what the column holds.</source>
        <translation>Appuyez sur un nom pour le corriger, ou sur le titre d’une colonne pour en préciser le contenu.</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Remarque</translation>
    </message>
    <message>
        <source>Same name as line {line}. Merge?</source>
        <translation>Même nom qu’à la ligne {line}. Fusionner&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Show only the %n row(s) with a remark</source>
        <translation>
            <numerusform>Voir seulement %n ligne à vérifier</numerusform>
            <numerusform>Voir seulement les %n lignes à vérifier</numerusform>
        </translation>
    </message>
    <message>
        <source>Two people: keep both</source>
        <translation>Deux personnes&#xa0;: garder les deux</translation>
    </message>
    <message>
        <source>What does column “{title}” hold?</source>
        <translation>Que contient la colonne «&#xa0;{title}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Which column holds the names? Press its title, and say what it holds.</source>
        <translation>Quelle colonne contient les noms&#xa0;? Appuyez sur son titre pour l’indiquer.</translation>
    </message>
    <message>
        <source>Whole name</source>
        <translation>Nom complet</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Accessible</source>
        <translation>Accessible</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>Diplôme</translation>
    </message>
    <message>
        <source>Club or family</source>
        <translation>Club ou famille</translation>
    </message>
    <message>
        <source>Find your table</source>
        <translation>Trouvez votre table</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>Page {page} sur {pages}</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Place</translation>
    </message>
    <message>
        <source>Plays first</source>
        <translation>Joue en premier</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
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
        <translation>Piste de score</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Table {number}</translation>
    </message>
    <message>
        <source>The tables</source>
        <translation>Les tables</translation>
    </message>
    <message>
        <source>Tied</source>
        <translation>Ex æquo</translation>
    </message>
    <message>
        <source>Tournament</source>
        <translation>Tournoi</translation>
    </message>
    <message>
        <source>awarded to</source>
        <translation>décerné à</translation>
    </message>
    <message>
        <source>for first place</source>
        <translation>pour la première place</translation>
    </message>
    <message>
        <source>for place {place}</source>
        <translation>pour la {place}e place</translation>
    </message>
    <message>
        <source>for second place</source>
        <translation>pour la deuxième place</translation>
    </message>
    <message>
        <source>for taking part</source>
        <translation>pour sa participation</translation>
    </message>
    <message>
        <source>for third place</source>
        <translation>pour la troisième place</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>oui</translation>
    </message>
    <message>
        <source>{place} out of {players}</source>
        <translation>{place} sur {players}</translation>
    </message>
    <message>
        <source>{place}, shared</source>
        <translation>{place}, ex æquo</translation>
    </message>
</context>
<context>
    <name>Projector</name>
    <message>
        <source>A message for the room</source>
        <translation>Un message pour la salle</translation>
    </message>
    <message>
        <source>A second window, for the room. It fills a second screen if there is one, and follows every change.</source>
        <translation>Une autre fenêtre, pour la salle. Elle remplit le deuxième écran s’il y en a un, et suit chaque changement.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>Chrono</translation>
    </message>
    <message>
        <source>Close the projector</source>
        <translation>Arrêter la projection</translation>
    </message>
    <message>
        <source>First names only</source>
        <translation>Prénoms seulement</translation>
    </message>
    <message>
        <source>It stays at the top of the projector until you take it away.</source>
        <translation>Il reste en haut de la projection jusqu’à ce que vous le retiriez.</translation>
    </message>
    <message>
        <source>Open the projector</source>
        <translation>Lancer la projection</translation>
    </message>
    <message>
        <source>Podium</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Projector</source>
        <translation>Projection</translation>
    </message>
    <message>
        <source>Projector · {key} for the full screen</source>
        <translation>Projection · {key} pour le plein écran</translation>
    </message>
    <message>
        <source>Reveal first place</source>
        <translation>Dévoiler la première place</translation>
    </message>
    <message>
        <source>Reveal second place</source>
        <translation>Dévoiler la deuxième place</translation>
    </message>
    <message>
        <source>Reveal third place</source>
        <translation>Dévoiler la troisième place</translation>
    </message>
    <message>
        <source>Show a message…</source>
        <translation>Afficher un message…</translation>
    </message>
    <message>
        <source>Take the message away</source>
        <translation>Retirer le message</translation>
    </message>
    <message>
        <source>The finalists</source>
        <translation>Les finalistes</translation>
    </message>
    <message>
        <source>Turn the pages by itself</source>
        <translation>Faire défiler les pages</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Bienvenue&#xa0;!</translation>
    </message>
    <message>
        <source>{round} · Find your table</source>
        <translation>{round} · Trouvez votre table</translation>
    </message>
</context>
<context>
    <name>Rabbit</name>
    <message>
        <source>blue rabbit with a triangle</source>
        <translation>lapin bleu avec un triangle</translation>
    </message>
    <message>
        <source>brown rabbit with a clover</source>
        <translation>lapin brun avec un trèfle</translation>
    </message>
    <message>
        <source>green rabbit with a diamond</source>
        <translation>lapin vert avec un losange</translation>
    </message>
    <message>
        <source>grey rabbit with a ring</source>
        <translation>lapin gris avec un anneau</translation>
    </message>
    <message>
        <source>lime rabbit with a lightning bolt</source>
        <translation>lapin vert pomme avec un éclair</translation>
    </message>
    <message>
        <source>orange rabbit with a cross</source>
        <translation>lapin orange avec une croix</translation>
    </message>
    <message>
        <source>pink rabbit with a star</source>
        <translation>lapin rose avec une étoile</translation>
    </message>
    <message>
        <source>purple rabbit with a moon</source>
        <translation>lapin violet avec une lune</translation>
    </message>
    <message>
        <source>red rabbit with a circle</source>
        <translation>lapin rouge avec un rond</translation>
    </message>
    <message>
        <source>turquoise rabbit with a drop</source>
        <translation>lapin turquoise avec une goutte</translation>
    </message>
    <message>
        <source>white rabbit with a heart</source>
        <translation>lapin blanc avec un cœur</translation>
    </message>
    <message>
        <source>yellow rabbit with a square</source>
        <translation>lapin jaune avec un carré</translation>
    </message>
    <message>
        <source>{name}: {points}</source>
        <translation>{name}&#xa0;: {points}</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>A backup holds at most {gigabytes} GB and {files} files.</source>
        <translation>Une sauvegarde contient au plus {gigabytes} Go et {files} fichiers.</translation>
    </message>
    <message>
        <source>A deck holds at most {most} pictures. Choose fewer files.</source>
        <translation>Un paquet contient au plus {most} images. Choisissez moins de fichiers.</translation>
    </message>
    <message>
        <source>A description has at most {longest} characters.</source>
        <translation>Une description compte au plus {longest} caractères.</translation>
    </message>
    <message>
        <source>A line has at most {longest} characters.</source>
        <translation>Une ligne compte au plus {longest} caractères.</translation>
    </message>
    <message>
        <source>A name has at most {longest} characters.</source>
        <translation>Un nom compte au plus {longest} caractères.</translation>
    </message>
    <message>
        <source>A player cannot choose what chance decides.</source>
        <translation>Personne ne peut choisir ce que décide le hasard.</translation>
    </message>
    <message>
        <source>A second DixitDesk has saved in {path} meanwhile, and saving now would erase that. Export this game to a file to keep it.</source>
        <translation>Un second DixitDesk a enregistré dans {path} entre-temps, et enregistrer maintenant effacerait ses coups. Exportez cette partie dans un fichier pour la garder.</translation>
    </message>
    <message>
        <source>A table needs at least {fewest} players. Add players first.</source>
        <translation>Il faut au moins {fewest} personnes par table. Commencez par en inscrire.</translation>
    </message>
    <message>
        <source>A table seats at most {largest}, so the number of tables must be at least {least}.</source>
        <translation>Une table compte au plus {largest} places&#xa0;: le nombre de tables doit être d’au moins {least}.</translation>
    </message>
    <message>
        <source>A table seats {fewest} to {most} in this game. For {players} players, set the number of tables to {least}.</source>
        <translation>Ce jeu se joue de {fewest} à {most} par table. Pour {players} personnes, réglez le nombre de tables sur {least}.</translation>
    </message>
    <message>
        <source>A table seats {fewest} to {most} in this game. For {players} players, use {least} to {greatest} tables.</source>
        <translation>Ce jeu se joue de {fewest} à {most} par table. Pour {players} personnes, prévoyez de {least} à {greatest} tables.</translation>
    </message>
    <message>
        <source>Another program has {path} open. Close the file there and try again.</source>
        <translation>Le fichier {path} est ouvert dans un autre programme. Fermez-le, puis réessayez.</translation>
    </message>
    <message>
        <source>Another program, perhaps a second DixitDesk, is using {path}. Close it and try again.</source>
        <translation>Un autre programme, peut-être un second DixitDesk, utilise {path}. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>Columns not used: {columns}.</source>
        <translation>Colonnes non utilisées&#xa0;: {columns}.</translation>
    </message>
    <message>
        <source>Columns {first} and {second} could both hold the names. Rename or remove one.</source>
        <translation>Les colonnes {first} et {second} pourraient toutes deux contenir les noms. Renommez ou supprimez l’une d’elles.</translation>
    </message>
    <message>
        <source>HEIC photos cannot be read on this computer. Save the photo as JPEG and import that.</source>
        <translation>Les photos HEIC ne peuvent pas être lues sur cet ordinateur. Enregistrez la photo en JPEG, puis importez ce fichier.</translation>
    </message>
    <message>
        <source>It cannot be opened. Check that you may read it.</source>
        <translation>Ouverture impossible. Vérifiez vos droits de lecture.</translation>
    </message>
    <message>
        <source>It has no name.</source>
        <translation>Il n’y a pas de nom.</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture.</source>
        <translation>Ce n’est pas une image JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP ou TIFF.</translation>
    </message>
    <message>
        <source>It is not clear which column holds what in line {line}: “{text}”. Add a header row with titles such as “Name”, “First name” and “Club”, or put one name on each line.</source>
        <translation>Le rôle des colonnes n’est pas clair à la ligne {line}&#xa0;: «&#xa0;{text}&#xa0;». Ajoutez une ligne d’en-tête avec des titres comme «&#xa0;Nom&#xa0;», «&#xa0;Prénom&#xa0;» et «&#xa0;Club&#xa0;», ou mettez un seul nom par ligne.</translation>
    </message>
    <message>
        <source>It is packed in a way that DixitDesk cannot read. Unpack the ZIP first.</source>
        <translation>DixitDesk ne sait pas lire cette compression. Décompressez d’abord le ZIP.</translation>
    </message>
    <message>
        <source>It needs a password. Unpack the ZIP first.</source>
        <translation>Il faut un mot de passe. Décompressez d’abord le ZIP.</translation>
    </message>
    <message>
        <source>It says “{status}”.</source>
        <translation>Il est indiqué «&#xa0;{status}&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line} has more columns than the header: “{text}”. Put quotes around a name that has a comma.</source>
        <translation>La ligne {line} a plus de colonnes que l’en-tête&#xa0;: «&#xa0;{text}&#xa0;». Mettez entre guillemets droits tout nom qui contient une virgule.</translation>
    </message>
    <message>
        <source>Line {line} holds a zero byte, so this is not a text file. Use a CSV, XLSX or ODS list.</source>
        <translation>La ligne {line} contient un octet nul&#xa0;: ce n’est pas un fichier texte. Utilisez une liste CSV, XLSX ou ODS.</translation>
    </message>
    <message>
        <source>Line {line} is read as a player: “{text}”. Remove it if it is a title.</source>
        <translation>La ligne {line} est lue comme un nom&#xa0;: «&#xa0;{text}&#xa0;». Supprimez-la si c’est un titre.</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark and does not close it.</source>
        <translation>La ligne {line} ouvre des guillemets sans les refermer.</translation>
    </message>
    <message>
        <source>Line {line}, “{text}”, is left out. {reason}</source>
        <translation>La ligne {line}, «&#xa0;{text}&#xa0;», est écartée. {reason}</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>Ligne {line}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Listed under “{heading}”.</source>
        <translation>Figure sous «&#xa0;{heading}&#xa0;».</translation>
    </message>
    <message>
        <source>Move {number} breaks the rules. {reason}</source>
        <translation>Le coup {number} enfreint les règles. {reason}</translation>
    </message>
    <message>
        <source>Name one kind of computer player for each of the {players} seats.</source>
        <translation>Indiquez un type de joueur virtuel pour chacune des {players} places.</translation>
    </message>
    <message>
        <source>No card was found in this photo. Lay the cards a little apart on a plain table, and photograph them whole, from above.</source>
        <translation>Aucune carte n’a été trouvée sur cette photo. Espacez un peu les cartes sur une table unie, et photographiez-les en entier, de dessus.</translation>
    </message>
    <message>
        <source>Nobody has scored yet.</source>
        <translation>Personne n’a encore marqué de points.</translation>
    </message>
    <message>
        <source>Not everyone has chosen yet.</source>
        <translation>Tout le monde n’a pas encore choisi.</translation>
    </message>
    <message>
        <source>On the list already.</source>
        <translation>Déjà sur la liste.</translation>
    </message>
    <message>
        <source>Same person as line {line}.</source>
        <translation>Même personne qu’à la ligne {line}.</translation>
    </message>
    <message>
        <source>Seating the players was interrupted. Try again.</source>
        <translation>Le placement a été interrompu. Réessayez.</translation>
    </message>
    <message>
        <source>Several sheets could hold the players: {sheets}. Save the right one alone, or paste its names.</source>
        <translation>Plusieurs feuilles pourraient contenir les noms&#xa0;: {sheets}. Enregistrez la bonne à part, ou collez ses noms.</translation>
    </message>
    <message>
        <source>Someone is already called {name}. Add a letter or a nickname.</source>
        <translation>Quelqu’un s’appelle déjà {name}. Ajoutez une lettre ou un surnom.</translation>
    </message>
    <message>
        <source>That cannot be done at this point of the turn.</source>
        <translation>Ce n’est pas possible à ce moment du tour.</translation>
    </message>
    <message>
        <source>That card is not in the player’s hand.</source>
        <translation>Cette carte n’est pas dans la main de cette personne.</translation>
    </message>
    <message>
        <source>The command is not right ({detail}). Try --help.</source>
        <translation>La commande est incorrecte ({detail}). Essayez --help.</translation>
    </message>
    <message>
        <source>The data does not have the expected form ({detail}).</source>
        <translation>Les données n’ont pas la forme attendue ({detail}).</translation>
    </message>
    <message>
        <source>The disk is full, so {path} cannot be written. Free some space and try again.</source>
        <translation>Le disque est plein&#xa0;: impossible d’écrire {path}. Libérez de la place et réessayez.</translation>
    </message>
    <message>
        <source>The file is larger than {gigabytes} GB.</source>
        <translation>Le fichier dépasse {gigabytes}&#xa0;Go.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The header in line {line} has no column for names, only: {columns}. Call that column “Name”.</source>
        <translation>L’en-tête de la ligne {line} n’a pas de colonne pour les noms, seulement&#xa0;: {columns}. Intitulez cette colonne «&#xa0;Nom&#xa0;».</translation>
    </message>
    <message>
        <source>The line is empty.</source>
        <translation>La ligne est vide.</translation>
    </message>
    <message>
        <source>The names are taken from column {column}.</source>
        <translation>Les noms sont pris dans la colonne {column}.</translation>
    </message>
    <message>
        <source>The original picture of “{title}” is missing. Add it to the deck again first.</source>
        <translation>L’image d’origine de la carte «&#xa0;{title}&#xa0;» est introuvable. Ajoutez-la d’abord de nouveau au paquet.</translation>
    </message>
    <message>
        <source>The picture has more than {megapixels} megapixels.</source>
        <translation>L’image dépasse {megapixels} mégapixels.</translation>
    </message>
    <message>
        <source>The picture is damaged or incomplete.</source>
        <translation>L’image est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The players are taken from the sheet “{sheet}”.</source>
        <translation>Les noms sont pris dans la feuille «&#xa0;{sheet}&#xa0;».</translation>
    </message>
    <message>
        <source>The printer did not take the pages. Check it, or save them as a PDF.</source>
        <translation>L’imprimante n’a pas accepté les pages. Vérifiez-la, ou enregistrez-les en PDF.</translation>
    </message>
    <message>
        <source>The same card is in the deck already.</source>
        <translation>La même carte est déjà dans le paquet.</translation>
    </message>
    <message>
        <source>The same picture is in the deck already.</source>
        <translation>La même image est déjà dans le paquet.</translation>
    </message>
    <message>
        <source>The same player is seated twice.</source>
        <translation>La même personne occupe deux places.</translation>
    </message>
    <message>
        <source>The seats and the players do not match.</source>
        <translation>Les places et les joueurs ne correspondent pas.</translation>
    </message>
    <message>
        <source>The shuffle does not hold the right cards.</source>
        <translation>Le mélange ne contient pas les bonnes cartes.</translation>
    </message>
    <message>
        <source>The spreadsheet holds too much to read. Copy the players to a new one, or paste the names.</source>
        <translation>Le classeur contient trop de données. Copiez la liste dans un nouveau classeur, ou collez les noms.</translation>
    </message>
    <message>
        <source>The spreadsheet is damaged or incomplete. Save it again, or paste the names.</source>
        <translation>Le classeur est endommagé ou incomplet. Enregistrez-le de nouveau, ou collez les noms.</translation>
    </message>
    <message>
        <source>There are more tables ({tables}) than players ({players}).</source>
        <translation>Il y a plus de tables ({tables}) que de personnes ({players}).</translation>
    </message>
    <message>
        <source>There are no names in this list.</source>
        <translation>Cette liste ne contient aucun nom.</translation>
    </message>
    <message>
        <source>There are no pictures in {path}.</source>
        <translation>Il n’y a aucune image dans {path}.</translation>
    </message>
    <message>
        <source>There are no rules “{name}”. Choose from: {known}.</source>
        <translation>Les règles «&#xa0;{name}&#xa0;» n’existent pas. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is already a deck called {name}.</source>
        <translation>Un paquet s’appelle déjà «&#xa0;{name}&#xa0;».</translation>
    </message>
    <message>
        <source>There is no computer player “{name}”. Choose from: {known}.</source>
        <translation>Le joueur virtuel «&#xa0;{name}&#xa0;» n’existe pas. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is no deck “{name}”. Choose from: {known}.</source>
        <translation>Le paquet «&#xa0;{name}&#xa0;» n’existe pas. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is no game “{name}”. Choose from: {known}.</source>
        <translation>Le jeu «&#xa0;{name}&#xa0;» n’existe pas. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is no header, so column {column} is read as the club or family.</source>
        <translation>Faute d’en-tête, la colonne {column} est lue comme le club ou la famille.</translation>
    </message>
    <message>
        <source>There is no header, so columns {first} and {second} are read as one name.</source>
        <translation>Faute d’en-tête, les colonnes {first} et {second} sont lues comme un seul nom.</translation>
    </message>
    <message>
        <source>There is nothing to take back.</source>
        <translation>Il n’y a rien à reprendre.</translation>
    </message>
    <message>
        <source>These files hold more than {gigabytes} GB. Add them in parts.</source>
        <translation>Ces fichiers dépassent {gigabytes}&#xa0;Go. Ajoutez-les en plusieurs fois.</translation>
    </message>
    <message>
        <source>These rules are for {fewest} to {most} players, not {players}.</source>
        <translation>Ces règles sont prévues pour {fewest} à {most} joueurs, pas pour {players}.</translation>
    </message>
    <message>
        <source>This game uses cards that are not on this computer. Add their deck first.</source>
        <translation>Cette partie utilise des cartes qui ne sont pas sur cet ordinateur. Ajoutez d’abord leur paquet.</translation>
    </message>
    <message>
        <source>This is a title.</source>
        <translation>C’est un titre.</translation>
    </message>
    <message>
        <source>This is an old Office file, or it has a password. Save it as XLSX, ODS or CSV without a password.</source>
        <translation>C’est un ancien fichier Office, ou il a un mot de passe. Enregistrez-le en XLSX, ODS ou CSV, sans mot de passe.</translation>
    </message>
    <message>
        <source>This is not a CSV, text, XLSX or ODS list of players.</source>
        <translation>Ce n’est pas une liste de noms au format CSV, texte, XLSX ou ODS.</translation>
    </message>
    <message>
        <source>This is not a name.</source>
        <translation>Ce n’est pas un nom.</translation>
    </message>
    <message>
        <source>This is the header.</source>
        <translation>C’est l’en-tête.</translation>
    </message>
    <message>
        <source>This list is too long. A tournament has at most {most} players.</source>
        <translation>Cette liste est trop longue. Un tournoi accueille au plus {most} personnes.</translation>
    </message>
    <message>
        <source>Two players have the same rabbit.</source>
        <translation>Deux personnes ont le même lapin.</translation>
    </message>
    <message>
        <source>Type a name.</source>
        <translation>Tapez un nom.</translation>
    </message>
    <message>
        <source>You unticked it.</source>
        <translation>Vous avez décoché la case.</translation>
    </message>
    <message>
        <source>{path} cannot be read ({detail}).</source>
        <translation>Impossible de lire {path} ({detail}).</translation>
    </message>
    <message>
        <source>{path} cannot be written ({detail}).</source>
        <translation>Impossible d’écrire {path} ({detail}).</translation>
    </message>
    <message>
        <source>{path} cannot be written: the file or its folder is read-only.</source>
        <translation>Impossible d’écrire {path}&#xa0;: le fichier ou son dossier est en lecture seule.</translation>
    </message>
    <message>
        <source>{path} comes from a newer DixitDesk, and has been left as it is. Update the app to open it.</source>
        <translation>{path} vient d’un DixitDesk plus récent et n’a pas été modifié. Mettez l’application à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>{path} does not exist.</source>
        <translation>{path} n’existe pas.</translation>
    </message>
    <message>
        <source>{path} is a damaged or incomplete ZIP file.</source>
        <translation>{path} est un fichier ZIP endommagé ou incomplet.</translation>
    </message>
    <message>
        <source>{path} is a folder, not a file.</source>
        <translation>{path} est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>{path} is damaged or incomplete. Copy it again, or use another.</source>
        <translation>{path} est endommagé ou incomplet. Copiez-le à nouveau, ou prenez-en un autre.</translation>
    </message>
    <message>
        <source>{path} is damaged, and has been left as it is. {reason}</source>
        <translation>{path} est endommagé et n’a pas été modifié. {reason}</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes} MB, the most that DixitDesk reads.</source>
        <translation>{path} dépasse {megabytes}&#xa0;Mo, le maximum que lit DixitDesk.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk backup.</source>
        <translation>{path} n’est pas une sauvegarde DixitDesk.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk game.</source>
        <translation>{path} n’est pas une partie DixitDesk.</translation>
    </message>
    <message>
        <source>{players} players are called {name}. Each gets a club or a number after the name.</source>
        <translation>{players} personnes s’appellent {name}. Leur club ou un numéro suivra leur nom.</translation>
    </message>
    <message>
        <source>{players} players do not fit at tables of {fewest} to {most}. It works with {fewer} or {more} players.</source>
        <translation>Impossible de répartir {players} personnes en tables de {fewest} à {most}. C’est possible à {fewer} ou à {more}.</translation>
    </message>
    <message>
        <source>{players} players must stay at table {table}, which seats {seats}. Pin some of them to another table.</source>
        <translation>{players} personnes doivent rester à la table {table}, qui n’en accueille que {seats}. Attribuez une autre table à certaines d’entre elles.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«&#xa0;{key}&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>“{option}” must be between {lowest} and {highest}.</source>
        <translation>La valeur de «&#xa0;{option}&#xa0;» doit être comprise entre {lowest} et {highest}.</translation>
    </message>
    <message>
        <source>“{player}” is not one of the players.</source>
        <translation>«&#xa0;{player}&#xa0;» ne fait pas partie des joueurs.</translation>
    </message>
    <message>
        <source>“{text}” has a letter that cannot be read. Correct it, or save the list as UTF-8.</source>
        <translation>«&#xa0;{text}&#xa0;» contient une lettre illisible. Corrigez-la, ou enregistrez la liste en UTF-8.</translation>
    </message>
</context>
<context>
    <name>Roster</name>
    <message>
        <source>A language for {name}</source>
        <translation>Une langue pour {name}</translation>
    </message>
    <message>
        <source>A rabbit for {name}</source>
        <translation>Un lapin pour {name}</translation>
    </message>
    <message>
        <source>Add a computer</source>
        <translation>Un ordinateur</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Ajouter quelqu’un</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Easy</source>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Expert</translation>
    </message>
    <message>
        <source>How well does {name} play?</source>
        <translation>Quel niveau pour {name}&#xa0;?</translation>
    </message>
    <message>
        <source>If someone else has it, you swap.</source>
        <translation>Si quelqu’un l’a déjà, vous échangez.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Prénom</translation>
    </message>
    <message>
        <source>Needs</source>
        <translation>Besoins</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Player {number}</source>
        <translation>Place {number}</translation>
    </message>
    <message>
        <source>Player {number}: {action}</source>
        <translation>Place {number}&#xa0;: {action}</translation>
    </message>
    <message>
        <source>The app speaks it whenever this player has the controls.</source>
        <translation>L’application passe dans cette langue quand cette personne joue.</translation>
    </message>
    <message>
        <source>Who is playing?</source>
        <translation>Qui joue&#xa0;?</translation>
    </message>
    <message>
        <source>language</source>
        <translation>langue</translation>
    </message>
    <message>
        <source>level</source>
        <translation>niveau</translation>
    </message>
    <message>
        <source>move up a seat</source>
        <translation>avancer d’une place</translation>
    </message>
    <message>
        <source>name</source>
        <translation>prénom</translation>
    </message>
    <message>
        <source>remove</source>
        <translation>retirer</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Got it!</source>
        <translation>Compris&#xa0;!</translation>
    </message>
    <message>
        <source>House rule: {rule}</source>
        <translation>Règle maison&#xa0;: {rule}</translation>
    </message>
    <message>
        <source>How to play {game}</source>
        <translation>Comment jouer à {game}</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédent</translation>
    </message>
</context>
<context>
    <name>SavedGames</name>
    <message>
        <source>Cannot be read</source>
        <translation>Illisible</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete it for good</source>
        <translation>La supprimer définitivement</translation>
    </message>
    <message>
        <source>Delete the game of {date}</source>
        <translation>Supprimer la partie du {date}</translation>
    </message>
    <message>
        <source>Delete this game?</source>
        <translation>Supprimer cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>La garder</translation>
    </message>
    <message>
        <source>No games yet. Every game is saved here as you play.</source>
        <translation>Pas encore de partie. Chacune s’enregistre ici pendant que vous jouez.</translation>
    </message>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>En voir plus</translation>
    </message>
    <message>
        <source>The game was not deleted</source>
        <translation>La partie n’a pas été supprimée</translation>
    </message>
</context>
<context>
    <name>Scan</name>
    <message>
        <source>1. Lay them out</source>
        <translation>1. Étalez-les</translation>
    </message>
    <message>
        <source>2. Take a photo</source>
        <translation>2. Prenez une photo</translation>
    </message>
    <message>
        <source>3. Play with them</source>
        <translation>3. Jouez&#xa0;!</translation>
    </message>
    <message>
        <source>A new deck</source>
        <translation>Un nouveau paquet</translation>
    </message>
    <message>
        <source>About 12 cards on a plain table, a finger apart.</source>
        <translation>Environ 12 cartes sur une table unie, espacées d’un doigt.</translation>
    </message>
    <message numerus="yes">
        <source>Add %n card(s)</source>
        <translation>
            <numerusform>Ajouter %n carte</numerusform>
            <numerusform>Ajouter %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Add it anyway</source>
        <translation>L’ajouter quand même</translation>
    </message>
    <message>
        <source>Another photo shows this card too.</source>
        <translation>Une autre photo montre aussi cette carte.</translation>
    </message>
    <message>
        <source>Blurred</source>
        <translation>Floue</translation>
    </message>
    <message>
        <source>Bottom left corner</source>
        <translation>Coin inférieur gauche</translation>
    </message>
    <message>
        <source>Bottom right corner</source>
        <translation>Coin inférieur droit</translation>
    </message>
    <message>
        <source>Card {number}</source>
        <translation>Carte {number}</translation>
    </message>
    <message>
        <source>Check your cards</source>
        <translation>Vérifiez vos cartes</translation>
    </message>
    <message>
        <source>Choose photos</source>
        <translation>Choisir des photos</translation>
    </message>
    <message>
        <source>Click on a corner of the card, and the nearest ring goes there.</source>
        <translation>Cliquez sur un coin de la carte&#xa0;: l’anneau le plus proche s’y place.</translation>
    </message>
    <message>
        <source>Click on the card that was missed, or move the outline with the arrows.</source>
        <translation>Cliquez sur la carte oubliée, ou déplacez le cadre avec les flèches.</translation>
    </message>
    <message>
        <source>Deck: {name}</source>
        <translation>Paquet&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Drawings and flatbed scans work too. The cards stay on this computer, for your private use.</source>
        <translation>Les dessins et les scans conviennent aussi. Les cartes restent sur cet ordinateur, pour votre usage privé.</translation>
    </message>
    <message>
        <source>Each card is cut out and straightened for you.</source>
        <translation>Chaque carte est découpée et redressée pour vous.</translation>
    </message>
    <message>
        <source>From above, without flash. Then do the next 12.</source>
        <translation>D’en haut, sans flash. Passez ensuite aux 12 suivantes.</translation>
    </message>
    <message>
        <source>Glare</source>
        <translation>Reflet</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Déjà là</translation>
    </message>
    <message>
        <source>It is blurred. Add a sharper photo of it, which will take its place.</source>
        <translation>Elle est floue. Ajoutez une photo plus nette pour la remplacer.</translation>
    </message>
    <message>
        <source>Keep the photos whole</source>
        <translation>Garder les photos entières</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>L’écarter</translation>
    </message>
    <message>
        <source>Leave without them</source>
        <translation>Partir quand même</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Écartée</translation>
    </message>
    <message>
        <source>Light shines on it. Add a photo away from the lamp, which will take its place.</source>
        <translation>Il y a un reflet. Pour la remplacer, ajoutez une photo prise plus loin de la lampe.</translation>
    </message>
    <message>
        <source>Looking for cards…</source>
        <translation>Recherche des cartes…</translation>
    </message>
    <message>
        <source>Missed card</source>
        <translation>Carte oubliée</translation>
    </message>
    <message>
        <source>More photos</source>
        <translation>Autres photos</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Déplacer vers le bas</translation>
    </message>
    <message>
        <source>Move left</source>
        <translation>Déplacer vers la gauche</translation>
    </message>
    <message>
        <source>Move right</source>
        <translation>Déplacer vers la droite</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Déplacer vers le haut</translation>
    </message>
    <message>
        <source>Next photo</source>
        <translation>Photo suivante</translation>
    </message>
    <message>
        <source>No card</source>
        <translation>Aucune carte</translation>
    </message>
    <message>
        <source>No card was found. Lay the cards a finger apart on a plain table of another colour, and photograph them whole, from above.</source>
        <translation>Aucune carte n’a été trouvée. Espacez les cartes d’un doigt sur une table unie d’une autre couleur, et photographiez-les en entier, d’en haut.</translation>
    </message>
    <message>
        <source>No cards to add</source>
        <translation>Aucune carte à ajouter</translation>
    </message>
    <message>
        <source>No photos were added</source>
        <translation>Aucune photo n’a été ajoutée</translation>
    </message>
    <message>
        <source>Our cards</source>
        <translation>Nos cartes</translation>
    </message>
    <message>
        <source>Photo {number} of {count}</source>
        <translation>Photo {number} sur {count}</translation>
    </message>
    <message>
        <source>Photograph your cards</source>
        <translation>Photographier vos cartes</translation>
    </message>
    <message>
        <source>Pick a card to correct it or leave it out.</source>
        <translation>Choisissez une carte pour la corriger ou l’écarter.</translation>
    </message>
    <message>
        <source>Press it, move it with the arrow keys, and press it again.</source>
        <translation>Activez-le, déplacez-le avec les flèches, puis activez-le à nouveau.</translation>
    </message>
    <message>
        <source>Previous photo</source>
        <translation>Photo précédente</translation>
    </message>
    <message>
        <source>Remove this photo</source>
        <translation>Retirer cette photo</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>The cards were not added</source>
        <translation>Les cartes n’ont pas été ajoutées</translation>
    </message>
    <message>
        <source>These cards are not added yet</source>
        <translation>Ces cartes ne sont pas encore ajoutées</translation>
    </message>
    <message>
        <source>This card is in the deck already.</source>
        <translation>Cette carte est déjà dans le paquet.</translation>
    </message>
    <message>
        <source>Top left corner</source>
        <translation>Coin supérieur gauche</translation>
    </message>
    <message>
        <source>Top right corner</source>
        <translation>Coin supérieur droit</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Pivoter</translation>
    </message>
    <message>
        <source>Turn all</source>
        <translation>Tout pivoter</translation>
    </message>
    <message>
        <source>Twice</source>
        <translation>En double</translation>
    </message>
    <message>
        <source>Which deck do they go into?</source>
        <translation>Dans quel paquet vont-elles&#xa0;?</translation>
    </message>
    <message>
        <source>You can check {most} photos at a time. Add them in parts.</source>
        <translation>Vous pouvez vérifier {most} photos à la fois. Ajoutez-les en plusieurs fois.</translation>
    </message>
</context>
<context>
    <name>Scene</name>
    <message>
        <source>Code for phones</source>
        <translation>Code pour les téléphones</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Turn hints off</source>
        <translation>Masquer les astuces</translation>
    </message>
</context>
<context>
    <name>ScoreBoard</name>
    <message>
        <source>Everyone is at the start</source>
        <translation>Tout le monde est au départ</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>Arrivée</translation>
    </message>
    <message>
        <source>It is neck and neck!</source>
        <translation>C’est au coude à coude&#xa0;!</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Départ</translation>
    </message>
    <message numerus="yes">
        <source>{names} lead(s) the way!</source>
        <translation>
            <numerusform>{names} est en tête&#xa0;!</numerusform>
            <numerusform>{names} sont en tête&#xa0;!</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScreenKeyboard</name>
    <message>
        <source>Capital letter</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Other keys</source>
        <translation>Autres touches</translation>
    </message>
    <message>
        <source>Space</source>
        <translation>Espace</translation>
    </message>
</context>
<context>
    <name>Scroller</name>
    <message>
        <source>Scroll</source>
        <translation>Faire défiler</translation>
    </message>
</context>
<context>
    <name>Season</name>
    <message numerus="yes">
        <source>%n evening(s)</source>
        <translation>
            <numerusform>%n soirée</numerusform>
            <numerusform>%n soirées</numerusform>
        </translation>
    </message>
    <message>
        <source>A season adds up your tournaments, evening by evening.</source>
        <translation>Une saison additionne vos tournois, soirée après soirée.</translation>
    </message>
    <message>
        <source>Add a tournament…</source>
        <translation>Ajouter un tournoi…</translation>
    </message>
    <message>
        <source>Add up the evenings’ own points, not 100 to 0 by place</source>
        <translation>Additionner les points des soirées, sans barème de 100 à 0 par place</translation>
    </message>
    <message>
        <source>An evening’s winner earns 100, its last player 0, and the places between are evenly spaced.</source>
        <translation>La première place d’une soirée vaut 100, la dernière 0, et les autres sont réparties à intervalles égaux.</translation>
    </message>
    <message>
        <source>Delete it, and keep its tournaments</source>
        <translation>La supprimer, et garder ses tournois</translation>
    </message>
    <message>
        <source>Delete this season?</source>
        <translation>Supprimer cette saison&#xa0;?</translation>
    </message>
    <message>
        <source>Each evening earns the points of its own standings.</source>
        <translation>Chaque soirée rapporte les points de son propre classement.</translation>
    </message>
    <message>
        <source>Evenings</source>
        <translation>Soirées</translation>
    </message>
    <message>
        <source>Is the same person as…</source>
        <translation>Est la même personne que…</translation>
    </message>
    <message>
        <source>It starts with the last plan, and with all members on the list to check in.</source>
        <translation>Elle reprend la dernière formule. Tous les membres sont inscrits&#xa0;: il reste à pointer les arrivées.</translation>
    </message>
    <message>
        <source>Keep the season</source>
        <translation>Garder la saison</translation>
    </message>
    <message>
        <source>Members are recognised by name, and ranked from the first result on.</source>
        <translation>Les membres sont reconnus à leur nom, et classés dès le premier résultat.</translation>
    </message>
    <message>
        <source>Name and counting</source>
        <translation>Nom et décompte</translation>
    </message>
    <message>
        <source>New evening like the last</source>
        <translation>Nouvelle soirée comme la dernière</translation>
    </message>
    <message>
        <source>New season</source>
        <translation>Nouvelle saison</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Pas terminée</translation>
    </message>
    <message>
        <source>On equal points, evenings won decide, then evenings played.</source>
        <translation>À égalité de points, on compare les soirées gagnées, puis les soirées jouées.</translation>
    </message>
    <message>
        <source>One result is someone else’s…</source>
        <translation>Un résultat est à quelqu’un d’autre…</translation>
    </message>
    <message numerus="yes">
        <source>Only a member’s best %n result(s) count.</source>
        <translation>
            <numerusform>Pour chaque membre, %n seul résultat compte&#xa0;: le meilleur.</numerusform>
            <numerusform>Seuls les %n meilleurs résultats d’un membre comptent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only each member’s best results count</source>
        <translation>Seuls les meilleurs résultats de chaque membre comptent</translation>
    </message>
    <message>
        <source>Our season</source>
        <translation>Notre saison</translation>
    </message>
    <message>
        <source>Press a member to mend a wrong match.</source>
        <translation>Appuyez sur un membre pour corriger une confusion de noms.</translation>
    </message>
    <message>
        <source>Publish…</source>
        <translation>Publier…</translation>
    </message>
    <message>
        <source>Results that count</source>
        <translation>Résultats retenus</translation>
    </message>
    <message>
        <source>Season</source>
        <translation>Saison</translation>
    </message>
    <message numerus="yes">
        <source>Standings after %n evening(s)</source>
        <translation>
            <numerusform>Classement après %n soirée</numerusform>
            <numerusform>Classement après %n soirées</numerusform>
        </translation>
    </message>
    <message>
        <source>Take {name} out of the season</source>
        <translation>Retirer {name} de la saison</translation>
    </message>
    <message>
        <source>The evening’s name</source>
        <translation>Le nom de la soirée</translation>
    </message>
    <message>
        <source>The first evening</source>
        <translation>La première soirée</translation>
    </message>
    <message>
        <source>The results go to the name that you choose. Both spellings stay recognised.</source>
        <translation>Les résultats vont au nom que vous choisissez. Les deux orthographes restent reconnues.</translation>
    </message>
    <message>
        <source>The season cannot be opened</source>
        <translation>Impossible d’ouvrir la saison</translation>
    </message>
    <message>
        <source>The season is up to date.</source>
        <translation>La saison est à jour.</translation>
    </message>
    <message>
        <source>The season’s name</source>
        <translation>Le nom de la saison</translation>
    </message>
    <message>
        <source>Which result is someone else’s?</source>
        <translation>Quel résultat est à quelqu’un d’autre&#xa0;?</translation>
    </message>
    <message>
        <source>Which tournament?</source>
        <translation>Quel tournoi&#xa0;?</translation>
    </message>
    <message>
        <source>Who is also {name}?</source>
        <translation>Qui est aussi {name}&#xa0;?</translation>
    </message>
    <message>
        <source>place {place}</source>
        <translation>place {place}</translation>
    </message>
</context>
<context>
    <name>Seating</name>
    <message numerus="yes">
        <source>%n table(s) of {size}</source>
        <translation>
            <numerusform>%n table de {size}</numerusform>
            <numerusform>%n tables de {size}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SecondCopy</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>DixitDesk is already open</source>
        <translation>DixitDesk est déjà ouvert</translation>
    </message>
    <message>
        <source>Go on in the other window, or close it first. Your games are safe.</source>
        <translation>Continuez dans l’autre fenêtre, ou fermez-la d’abord. Vos parties ne risquent rien.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Animate cards and rabbits</source>
        <translation>Animer les cartes et les lapins</translation>
    </message>
    <message>
        <source>As the computer</source>
        <translation>Comme l’ordinateur</translation>
    </message>
    <message>
        <source>As the table</source>
        <translation>Comme tout le monde</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Pendant la partie</translation>
    </message>
    <message>
        <source>Chime when a hand is covered again</source>
        <translation>Carillon quand une main est de nouveau cachée</translation>
    </message>
    <message>
        <source>Each player can have their own behind the curtain.</source>
        <translation>Derrière le rideau, chacun peut avoir la sienne.</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>No timer</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Screens</source>
        <translation>Écrans</translation>
    </message>
    <message>
        <source>Show hints for {game}</source>
        <translation>Afficher les astuces de {game}</translation>
    </message>
    <message>
        <source>Show the table on the second screen</source>
        <translation>Montrer la table sur le deuxième écran</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Speed of computer players</source>
        <translation>Vitesse des joueurs virtuels</translation>
    </message>
    <message>
        <source>The language was not changed</source>
        <translation>La langue n’a pas été changée</translation>
    </message>
    <message>
        <source>Timer behind the curtain</source>
        <translation>Minuteur derrière le rideau</translation>
    </message>
</context>
<context>
    <name>Setup</name>
    <message>
        <source>A new game of {game}</source>
        <translation>Nouvelle partie de {game}</translation>
    </message>
    <message>
        <source>Deal the cards</source>
        <translation>Distribuer les cartes</translation>
    </message>
    <message>
        <source>Keep our phones</source>
        <translation>Garder nos téléphones</translation>
    </message>
    <message>
        <source>The game cannot start</source>
        <translation>Impossible de lancer la partie</translation>
    </message>
</context>
<context>
    <name>Slideshow</name>
    <message>
        <source>Go on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
</context>
<context>
    <name>Slip</name>
    <message numerus="yes">
        <source>%n slip(s) to go</source>
        <translation>
            <numerusform>Encore %n feuille</numerusform>
            <numerusform>Encore %n feuilles</numerusform>
        </translation>
    </message>
    <message>
        <source>All but the storyteller add 1 for each vote on their own card, at most {most}.</source>
        <translation>Tout le monde sauf le conteur ajoute 1 par vote sur sa propre carte, {most} au plus.</translation>
    </message>
    <message>
        <source>All but the storyteller add 1 for each vote on their own card.</source>
        <translation>Tout le monde sauf le conteur ajoute 1 par vote sur sa propre carte.</translation>
    </message>
    <message>
        <source>Carried over</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Cubes left</source>
        <translation>Cubes restants</translation>
    </message>
    <message>
        <source>Everyone or nobody finds the storyteller’s card: 0 for the storyteller, 2 for the others.</source>
        <translation>Si tous trouvent la carte du conteur, ou personne&#xa0;: 0 pour le conteur, 2 pour les autres.</translation>
    </message>
    <message>
        <source>First storyteller: {name}</source>
        <translation>Premier conteur&#xa0;: {name}</translation>
    </message>
    <message>
        <source>From weak to strong: no pair, pair, two pairs, three of a kind, full house, four, five.</source>
        <translation>Du plus faible au plus fort&#xa0;: raté, paire, double paire, brelan, full, carré, cinq identiques.</translation>
    </message>
    <message>
        <source>From {players} players you may vote for two cards. Finding it with a single vote adds 1.</source>
        <translation>À {players} ou plus, vous pouvez voter pour deux cartes. Trouver avec un seul vote rapporte 1 de plus.</translation>
    </message>
    <message>
        <source>If just one of them finds it, the 3 points become {points}.</source>
        <translation>Si une seule personne trouve, les 3 points deviennent {points}.</translation>
    </message>
    <message>
        <source>If time is called, finish the round and tick the box.</source>
        <translation>Si le temps est écoulé, finissez la manche et cochez la case.</translation>
    </message>
    <message>
        <source>If time is called, finish the turn and tick the box.</source>
        <translation>Si le temps est écoulé, finissez le tour et cochez la case.</translation>
    </message>
    <message>
        <source>In seat order</source>
        <translation>Dans l’ordre des places</translation>
    </message>
    <message>
        <source>Otherwise: 3 for the storyteller, and 3 for each player who found it.</source>
        <translation>Sinon&#xa0;: 3 pour le conteur, et 3 pour chaque personne qui l’a trouvée.</translation>
    </message>
    <message>
        <source>Press Enter after each number. The * key marks a short game.</source>
        <translation>Appuyez sur Entrée après chaque nombre. La touche * signale une partie écourtée.</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronde</translation>
    </message>
    <message>
        <source>Save the scores</source>
        <translation>Enregistrer les scores</translation>
    </message>
    <message>
        <source>Saved: {result}</source>
        <translation>Enregistré&#xa0;: {result}</translation>
    </message>
    <message>
        <source>Score slip</source>
        <translation>Feuille de score</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte des points</translation>
    </message>
    <message>
        <source>Signed for the table</source>
        <translation>Signature pour la table</translation>
    </message>
    <message>
        <source>Someone did not play</source>
        <translation>Quelqu’un n’a pas joué</translation>
    </message>
    <message>
        <source>Starts the first round: {name}</source>
        <translation>Premier lancer&#xa0;: {name}</translation>
    </message>
    <message>
        <source>The best result in a bonus tile’s column takes the tile.</source>
        <translation>Le meilleur résultat dans la colonne d’une tuile bonus remporte cette tuile.</translation>
    </message>
    <message>
        <source>The game ends after nine rounds.</source>
        <translation>La partie se termine après neuf manches.</translation>
    </message>
    <message>
        <source>The game ends after the turn in which someone reaches {target} points.</source>
        <translation>La partie se termine après le tour où quelqu’un atteint {target} points.</translation>
    </message>
    <message>
        <source>The game ends when everyone has been the storyteller once.</source>
        <translation>La partie se termine quand tout le monde a raconté une fois.</translation>
    </message>
    <message>
        <source>The game ends when everyone has been the storyteller {tells} times.</source>
        <translation>La partie se termine quand tout le monde a raconté {tells} fois.</translation>
    </message>
    <message>
        <source>The slip is right: save</source>
        <translation>La feuille est juste&#xa0;: enregistrer</translation>
    </message>
    <message>
        <source>The strongest takes the highest plus card, the second the next, and so on.</source>
        <translation>Le meilleur résultat prend la plus haute carte positive, le deuxième la suivante, etc.</translation>
    </message>
    <message>
        <source>The weakest takes every minus card.</source>
        <translation>Le résultat le plus faible prend toutes les cartes négatives.</translation>
    </message>
    <message>
        <source>This table has a result. Saving corrects it, and the standings.</source>
        <translation>Cette table a déjà un résultat. En enregistrant, vous le corrigez, ainsi que le classement.</translation>
    </message>
    <message>
        <source>Time was called before the end</source>
        <translation>Temps écoulé avant la fin</translation>
    </message>
    <message>
        <source>Time was called: a short game</source>
        <translation>Temps écoulé&#xa0;: partie écourtée</translation>
    </message>
    <message>
        <source>To carry over</source>
        <translation>À reporter</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Total: the cards won, the tile points, and 1 for each unspent action cube.</source>
        <translation>Total&#xa0;: les cartes gagnées, les points des tuiles et 1 par cube action restant.</translation>
    </message>
    <message>
        <source>Turn</source>
        <translation>Tour</translation>
    </message>
    <message>
        <source>Type a score for {name}.</source>
        <translation>Saisissez un score pour {name}.</translation>
    </message>
    <message>
        <source>When the draw pile runs short, shuffle the discards into it.</source>
        <translation>Quand la pioche ne suffit plus, mélangez-y la défausse.</translation>
    </message>
    <message>
        <source>With three players, hold 7 cards and give 2.</source>
        <translation>À trois, ayez 7 cartes en main et donnez-en 2.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n minute(s).</source>
        <translation>
            <numerusform>Vous avez %n minute.</numerusform>
            <numerusform>Vous avez %n minutes.</numerusform>
        </translation>
    </message>
    <message>
        <source>seat 1</source>
        <translation>place 1</translation>
    </message>
</context>
<context>
    <name>Speaker</name>
    <message>
        <source>No loudspeaker was found. Plug one in, or check the sound settings.</source>
        <translation>Aucun haut-parleur n’a été trouvé. Branchez-en un, ou vérifiez les réglages du son.</translation>
    </message>
    <message>
        <source>No speech engine answers. Install a voice in the system’s settings.</source>
        <translation>Aucune synthèse vocale ne répond. Installez une voix dans les réglages du système.</translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, run: {command}</source>
        <translation>Sous Debian ou Ubuntu, lancez&#xa0;: {command}</translation>
    </message>
    <message>
        <source>Something is missing</source>
        <translation>Il manque quelque chose</translation>
    </message>
    <message>
        <source>There is no voice for this language. Add one in the system’s settings.</source>
        <translation>Il n’y a pas de voix pour cette langue. Ajoutez-en une dans les réglages du système.</translation>
    </message>
</context>
<context>
    <name>Standings</name>
    <message>
        <source>A club’s best three count, each with 100 for first place down to 0 for last.</source>
        <translation>Les trois meilleurs d’un club comptent, de 100 points pour la première place à 0 pour la dernière.</translation>
    </message>
    <message>
        <source>A line ends each final</source>
        <translation>Un trait sépare les finales</translation>
    </message>
    <message>
        <source>A true tie: equal on every count</source>
        <translation>Ex æquo sur tous les critères</translation>
    </message>
    <message>
        <source>Above the line: the finalists</source>
        <translation>Au-dessus du trait&#xa0;: les finalistes</translation>
    </message>
    <message>
        <source>Above the line: {count} go on to the final</source>
        <translation>Au-dessus du trait&#xa0;: {count} vont en finale</translation>
    </message>
    <message>
        <source>Above the line: {count} go on to the semi-finals</source>
        <translation>Au-dessus du trait&#xa0;: {count} vont en demi-finale</translation>
    </message>
    <message>
        <source>Ahead of {name} by stronger opponents: {own} to {other}</source>
        <translation>Devant {name} grâce à des adversaires plus forts&#xa0;: {own} contre {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} by the semi-finals</source>
        <translation>Devant {name} grâce aux demi-finales</translation>
    </message>
    <message>
        <source>Ahead of {name} on margin: {own} to {other}</source>
        <translation>Devant {name} grâce à l’écart&#xa0;: {own} contre {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} on points: {own} to {other}</source>
        <translation>Devant {name} aux points&#xa0;: {own} contre {other}</translation>
    </message>
    <message>
        <source>Ahead of {name} on wins: {own} to {other}</source>
        <translation>Devant {name} au nombre de victoires&#xa0;: {own} contre {other}</translation>
    </message>
    <message>
        <source>By category or club</source>
        <translation>Par catégorie ou club</translation>
    </message>
    <message>
        <source>Category: {name}</source>
        <translation>Catégorie&#xa0;: {name}</translation>
    </message>
    <message>
        <source>Clubs and families</source>
        <translation>Clubs et familles</translation>
    </message>
    <message>
        <source>Each player’s worst round, or a missed one, gives no points. It still counts for ties.</source>
        <translation>La moins bonne ronde de chacun, ou une ronde manquée, ne rapporte pas de points. Elle compte toutefois en cas d’égalité.</translation>
    </message>
    <message>
        <source>Everyone in final A ranks above final B, and so on.</source>
        <translation>Toute la finale A se classe devant la finale B, et ainsi de suite.</translation>
    </message>
    <message>
        <source>Final standings</source>
        <translation>Classement final</translation>
    </message>
    <message>
        <source>Finalist</source>
        <translation>Finaliste</translation>
    </message>
    <message>
        <source>How it is counted</source>
        <translation>Le calcul des points</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>On equal points, wins decide (a shared win is split), then the margin (scores less the mean of their table), then the opponents (their mean points a game). Players who are equal in all of these share a place, marked “=”.</source>
        <translation>À égalité de points, on compare les victoires (une victoire partagée est divisée), puis l’écart (les scores moins la moyenne de leur table), puis les adversaires (leur moyenne de points par partie). Si tout est égal, la place est partagée et marquée «&#xa0;=&#xa0;».</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Points</translation>
    </message>
    <message>
        <source>Points: first at a table earns 100, last earns 0, and the places between are evenly spaced. Tied players share the points of their places. A missed round earns 0.</source>
        <translation>Points&#xa0;: la première place d’une table vaut 100, la dernière 0, et les autres sont réparties à intervalles égaux. Les ex æquo se partagent les points de leurs places. Une ronde manquée vaut 0.</translation>
    </message>
    <message>
        <source>Points: the places at a table earn {points}, and any others 0. Tied players share the points of their places. A missed round earns 0.</source>
        <translation>Points&#xa0;: les places à une table rapportent {points}, et les suivantes 0. Les ex æquo se partagent les points de leurs places. Une ronde manquée rapporte 0.</translation>
    </message>
    <message>
        <source>Reached</source>
        <translation>Stade</translation>
    </message>
    <message>
        <source>Score in the final</source>
        <translation>Score en finale</translation>
    </message>
    <message>
        <source>Semi-final: place {place}</source>
        <translation>Demi-finale&#xa0;: place {place}</translation>
    </message>
    <message>
        <source>Semi-finalist</source>
        <translation>Demi-finaliste</translation>
    </message>
    <message>
        <source>Standings</source>
        <translation>Classement</translation>
    </message>
    <message>
        <source>Standings after round {round}</source>
        <translation>Classement après la ronde {round}</translation>
    </message>
    <message>
        <source>Standings after the semi-finals</source>
        <translation>Classement après les demi-finales</translation>
    </message>
    <message>
        <source>Standings during round {round}</source>
        <translation>Classement pendant la ronde {round}</translation>
    </message>
    <message>
        <source>The finalists take the top places, in the order of their scores in the final. The final gives no points; equal scores in it are parted as above.</source>
        <translation>Les finalistes prennent les premières places, dans l’ordre de leurs scores en finale. La finale ne donne pas de points&#xa0;; à scores égaux, on départage comme ci-dessus.</translation>
    </message>
    <message>
        <source>The semi-finals give no points. Their winners rank first, then those who came second, and so on; points part equal places.</source>
        <translation>Les demi-finales ne rapportent pas de points. Leurs vainqueurs se classent en tête, puis les deuxièmes, et ainsi de suite&#xa0;; à place égale, les points départagent.</translation>
    </message>
    <message>
        <source>The standings appear here with the first result.</source>
        <translation>Le classement apparaîtra ici dès le premier résultat.</translation>
    </message>
    <message>
        <source>Too few of them have played yet.</source>
        <translation>Il n’y a pas encore assez de résultats.</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>dropped</source>
        <translation>ne compte pas</translation>
    </message>
    <message>
        <source>missed, 0 points</source>
        <translation>manquée, 0 point</translation>
    </message>
    <message>
        <source>no result yet</source>
        <translation>pas encore de résultat</translation>
    </message>
    <message>
        <source>points: {points}</source>
        <translation>points&#xa0;: {points}</translation>
    </message>
    <message>
        <source>score {score}, place {place} of {players}</source>
        <translation>score {score}, place {place} sur {players}</translation>
    </message>
    <message>
        <source>score {score}, shared place {place} of {players}</source>
        <translation>score {score}, place {place} ex æquo sur {players}</translation>
    </message>
    <message>
        <source>short game</source>
        <translation>partie écourtée</translation>
    </message>
    <message>
        <source>{score} in the final</source>
        <translation>{score} en finale</translation>
    </message>
</context>
<context>
    <name>Stepper</name>
    <message>
        <source>{caption}: less</source>
        <translation>{caption}&#xa0;: moins</translation>
    </message>
    <message>
        <source>{caption}: more</source>
        <translation>{caption}&#xa0;: plus</translation>
    </message>
</context>
<context>
    <name>Switches</name>
    <message>
        <source>Did you mean this?</source>
        <translation>Est-ce bien votre choix&#xa0;?</translation>
    </message>
    <message>
        <source>Does this work for you?</source>
        <translation>Ce réglage vous convient-il&#xa0;?</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Left click</source>
        <translation>Clic gauche</translation>
    </message>
    <message>
        <source>Mouse button {number}</source>
        <translation>Bouton {number} de la souris</translation>
    </message>
    <message>
        <source>Pad button {button}</source>
        <translation>Bouton {button} de la manette</translation>
    </message>
    <message>
        <source>Press it now. Any key, mouse button or pad button will do.</source>
        <translation>Appuyez dessus maintenant&#xa0;: une touche, ou un bouton de souris ou de manette.</translation>
    </message>
    <message>
        <source>Right click</source>
        <translation>Clic droit</translation>
    </message>
    <message>
        <source>That is the other switch.</source>
        <translation>C’est l’autre contacteur.</translation>
    </message>
    <message>
        <source>The switch that moves</source>
        <translation>Le contacteur qui avance</translation>
    </message>
    <message>
        <source>The switch that presses</source>
        <translation>Le contacteur qui valide</translation>
    </message>
    <message>
        <source>Undo it</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Without an answer, the change is undone in {number} seconds.</source>
        <translation>Sans réponse, ce réglage sera annulé dans {number} secondes.</translation>
    </message>
    <message>
        <source>Your switch</source>
        <translation>Votre contacteur</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Anyone may take the next step.</source>
        <translation>N’importe qui peut passer à la suite.</translation>
    </message>
    <message>
        <source>Back to the game</source>
        <translation>Revenir à la partie</translation>
    </message>
    <message>
        <source>Every move is saved as you play.</source>
        <translation>Chaque coup est enregistré aussitôt.</translation>
    </message>
    <message>
        <source>Everyone else, look away until the chime!</source>
        <translation>Les autres, regardez ailleurs jusqu’au carillon&#xa0;!</translation>
    </message>
    <message>
        <source>Everyone else, look away!</source>
        <translation>Les autres, regardez ailleurs&#xa0;!</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Quitter le plein écran</translation>
    </message>
    <message>
        <source>Leave large screen</source>
        <translation>Quitter le grand écran</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
    <message>
        <source>Not being saved</source>
        <translation>Partie non enregistrée</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>Scores</translation>
    </message>
    <message>
        <source>That move was not made</source>
        <translation>Ce coup n’a pas été joué</translation>
    </message>
    <message>
        <source>Time to choose!</source>
        <translation>C’est le moment de choisir&#xa0;!</translation>
    </message>
    <message>
        <source>Try saving again</source>
        <translation>Réessayer d’enregistrer</translation>
    </message>
    <message>
        <source>Waiting for {names}.</source>
        <translation>On attend {names}.</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message numerus="yes">
        <source>%n pair(s) meet again</source>
        <translation>
            <numerusform>%n duo se recroise</numerusform>
            <numerusform>%n duos se recroisent</numerusform>
        </translation>
    </message>
    <message>
        <source>A seat in the final is free for the next in the standings.</source>
        <translation>Une place en finale se libère pour la personne suivante au classement.</translation>
    </message>
    <message>
        <source>A true tie for a seat in the final, decided by lot: {names}</source>
        <translation>Ex æquo pour une place en finale, le sort a tranché&#xa0;: {names}</translation>
    </message>
    <message>
        <source>All slips are in</source>
        <translation>Toutes les feuilles sont rendues</translation>
    </message>
    <message>
        <source>Clear the result</source>
        <translation>Effacer le résultat</translation>
    </message>
    <message>
        <source>Correct the scores</source>
        <translation>Corriger les scores</translation>
    </message>
    <message numerus="yes">
        <source>From table(s) {numbers}</source>
        <translation>
            <numerusform>De la table {numbers}</numerusform>
            <numerusform>Des tables {numbers}</numerusform>
        </translation>
    </message>
    <message>
        <source>Met before: {pairs}</source>
        <translation>Déjà à la même table&#xa0;: {pairs}</translation>
    </message>
    <message>
        <source>More…</source>
        <translation>Plus…</translation>
    </message>
    <message>
        <source>Next round</source>
        <translation>Ronde suivante</translation>
    </message>
    <message>
        <source>One minute less</source>
        <translation>Une minute de moins</translation>
    </message>
    <message>
        <source>One minute more</source>
        <translation>Une minute de plus</translation>
    </message>
    <message>
        <source>One of the players…</source>
        <translation>Un des joueurs…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Players (the first begins)</source>
        <translation>Joueurs (le premier commence)</translation>
    </message>
    <message>
        <source>Press a table to type in its scores, or to play it in the app.</source>
        <translation>Choisissez une table pour saisir ses scores, ou pour jouer dans l’appli.</translation>
    </message>
    <message>
        <source>Previous round</source>
        <translation>Ronde précédente</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>Put the clock back to the start</source>
        <translation>Réinitialiser le chrono</translation>
    </message>
    <message>
        <source>Read in an exported game</source>
        <translation>Importer une partie exportée</translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>Déjà vus</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Round {number} of {rounds}</source>
        <translation>Ronde {number} sur {rounds}</translation>
    </message>
    <message>
        <source>Slip</source>
        <translation>Feuille</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Table {number} has too few players for these rules.</source>
        <translation>La table {number} a trop peu de joueurs pour ces règles.</translation>
    </message>
    <message>
        <source>The round’s clock</source>
        <translation>Chrono de la ronde</translation>
    </message>
    <message>
        <source>The standings have changed since this round was seated.</source>
        <translation>Le classement a changé depuis que cette ronde a été préparée.</translation>
    </message>
    <message>
        <source>The tables appear here once the first round is seated.</source>
        <translation>Les tables apparaîtront ici une fois la première ronde préparée.</translation>
    </message>
    <message>
        <source>The tables are uneven: move a player, or seat them again.</source>
        <translation>Les tables sont déséquilibrées&#xa0;: déplacez quelqu’un, ou refaites-les.</translation>
    </message>
    <message>
        <source>Type in the scores</source>
        <translation>Saisir les scores</translation>
    </message>
    <message>
        <source>Which player?</source>
        <translation>Qui&#xa0;?</translation>
    </message>
    <message>
        <source>Without a seat: {names}</source>
        <translation>Sans place&#xa0;: {names}</translation>
    </message>
    <message>
        <source>in the app</source>
        <translation>dans l’appli</translation>
    </message>
    <message>
        <source>played</source>
        <translation>jouée</translation>
    </message>
    <message>
        <source>still out</source>
        <translation>attendue</translation>
    </message>
    <message>
        <source>{action}, without waiting</source>
        <translation>{action}, sans attendre</translation>
    </message>
</context>
<context>
    <name>Tournament</name>
    <message numerus="yes">
        <source>%n final(s) of {players}</source>
        <translation>
            <numerusform>%n finale à {players}</numerusform>
            <numerusform>%n finales à {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n player(s)</source>
        <translation>
            <numerusform>%n joueur</numerusform>
            <numerusform>%n joueurs</numerusform>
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
            <numerusform>%n ronde et une finale à {players}</numerusform>
            <numerusform>%n rondes et une finale à {players}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n semi-final(s)</source>
        <translation>
            <numerusform>%n demi-finale</numerusform>
            <numerusform>%n demi-finales</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n table(s)</source>
        <translation>
            <numerusform>%n table</numerusform>
            <numerusform>%n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>100 to 0</source>
        <translation>de 100 à 0</translation>
    </message>
    <message>
        <source>A computer player took part in this game, so it does not count.</source>
        <translation>Un joueur virtuel a pris part à cette partie&#xa0;: elle ne compte pas.</translation>
    </message>
    <message>
        <source>A final needs at least {fewest} players. Players still here: {players}.</source>
        <translation>Il faut au moins {fewest} joueurs pour une finale. Il en reste {players}.</translation>
    </message>
    <message>
        <source>A penalty or a bonus is 1 to {highest} points.</source>
        <translation>Une pénalité ou un bonus vaut de 1 à {highest} points.</translation>
    </message>
    <message>
        <source>A round’s game cannot change once that round is seated.</source>
        <translation>Une fois la ronde préparée, son jeu ne peut plus changer.</translation>
    </message>
    <message>
        <source>A score is between {lowest} and {highest}.</source>
        <translation>Un score va de {lowest} à {highest}.</translation>
    </message>
    <message>
        <source>A tournament has at most {most} players.</source>
        <translation>Un tournoi compte au plus {most} joueurs.</translation>
    </message>
    <message>
        <source>A whole game each round</source>
        <translation>Une partie entière à chaque ronde</translation>
    </message>
    <message>
        <source>Bonus {points}: {reason}</source>
        <translation>Bonus {points}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Change the rules: {rules}</source>
        <translation>Changer de règles&#xa0;: {rules}</translation>
    </message>
    <message>
        <source>Change {number} is not possible. {reason}</source>
        <translation>Le changement {number} est impossible. {reason}</translation>
    </message>
    <message>
        <source>Choose the tables and rounds first.</source>
        <translation>Choisissez d’abord les tables et les rondes.</translation>
    </message>
    <message>
        <source>Choose two different players, of whom at least one has a seat.</source>
        <translation>Choisissez deux personnes différentes, dont au moins une a une place.</translation>
    </message>
    <message>
        <source>Each player’s worst round is dropped</source>
        <translation>La moins bonne ronde de chacun ne compte pas</translation>
    </message>
    <message>
        <source>End without a final</source>
        <translation>Finir sans finale</translation>
    </message>
    <message>
        <source>Every round is seated. Add one under “Plan” to play on.</source>
        <translation>Toutes les rondes sont préparées. Ajoutez-en une dans «&#xa0;Formule&#xa0;» pour continuer.</translation>
    </message>
    <message numerus="yes">
        <source>Everyone tells %n time(s)</source>
        <translation>
            <numerusform>Chacun raconte %n fois</numerusform>
            <numerusform>Chacun raconte %n fois</numerusform>
        </translation>
    </message>
    <message>
        <source>Final {letter}</source>
        <translation>Finale {letter}</translation>
    </message>
    <message>
        <source>Final, table {number}</source>
        <translation>Finale, table {number}</translation>
    </message>
    <message>
        <source>First to reach {points} points</source>
        <translation>La course aux {points} points</translation>
    </message>
    <message>
        <source>Give the reason, in at most {longest} characters.</source>
        <translation>Indiquez le motif, en {longest} caractères au plus.</translation>
    </message>
    <message>
        <source>Give whole points from the first place down, such as 10 6 3 1: at most {places} places, and at most {highest} points.</source>
        <translation>Indiquez des points entiers et décroissants, par exemple 10 6 3 1&#xa0;: au plus {places} places, et au plus {highest} points.</translation>
    </message>
    <message>
        <source>Go straight to the final</source>
        <translation>Passer directement à la finale</translation>
    </message>
    <message>
        <source>Let only the finalists play</source>
        <translation>Ne faire jouer que les finalistes</translation>
    </message>
    <message>
        <source>Meet new people</source>
        <translation>Nouvelles rencontres</translation>
    </message>
    <message>
        <source>No table of this round has these players: {names}.</source>
        <translation>Aucune table de cette ronde ne réunit ces joueurs&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Penalty {points}: {reason}</source>
        <translation>Pénalité {points}&#xa0;: {reason}</translation>
    </message>
    <message>
        <source>Points by place: {points}</source>
        <translation>Points par place&#xa0;: {points}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Ronde {number}</translation>
    </message>
    <message>
        <source>Round {rounds} is seated already. Take it back before planning fewer rounds.</source>
        <translation>La ronde {rounds} est déjà préparée. Retirez-la avant d’en prévoir moins.</translation>
    </message>
    <message>
        <source>Round {round} is not seated.</source>
        <translation>La ronde {round} n’est pas préparée.</translation>
    </message>
    <message>
        <source>Round {round}, table {table}</source>
        <translation>Ronde {round}, table {table}</translation>
    </message>
    <message>
        <source>Semi-final</source>
        <translation>Demi-finale</translation>
    </message>
    <message>
        <source>Swiss, by standings</source>
        <translation>Système suisse</translation>
    </message>
    <message>
        <source>Table {number}</source>
        <translation>Table {number}</translation>
    </message>
    <message>
        <source>Table {table} has a result. Clear it before changing who sits there.</source>
        <translation>La table {table} a un résultat. Effacez-le avant d’y changer les places.</translation>
    </message>
    <message>
        <source>Table {table} is full: these rules seat at most {most} players.</source>
        <translation>La table {table} est complète&#xa0;: ces règles admettent au plus {most} joueurs.</translation>
    </message>
    <message>
        <source>The final</source>
        <translation>La finale</translation>
    </message>
    <message>
        <source>The final is seated. Take it back before changing the rounds.</source>
        <translation>La finale est déjà préparée. Retirez-la avant de modifier les rondes.</translation>
    </message>
    <message>
        <source>The finals</source>
        <translation>Les finales</translation>
    </message>
    <message>
        <source>The plan has a game for a round that it lacks, or two for one round.</source>
        <translation>La formule prévoit un jeu pour une ronde qui n’existe pas, ou deux jeux pour une même ronde.</translation>
    </message>
    <message>
        <source>The players of this game ({names}) cannot be matched one by one with those of table {table}.</source>
        <translation>Les joueurs de cette partie ({names}) ne correspondent pas un à un à ceux de la table {table}.</translation>
    </message>
    <message>
        <source>The rules “{name}” are not for tournaments. Choose from: {known}.</source>
        <translation>Les règles «&#xa0;{name}&#xa0;» ne conviennent pas à un tournoi. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>The scores add up to {value}, but should total {lowest} to {highest}. Check the slip.</source>
        <translation>Le total des scores est de {value}, alors qu’il devrait aller de {lowest} à {highest}. Vérifiez la feuille.</translation>
    </message>
    <message>
        <source>The seating does not fit the plan.</source>
        <translation>Le placement ne correspond pas à la formule.</translation>
    </message>
    <message>
        <source>The semi-finals</source>
        <translation>Les demi-finales</translation>
    </message>
    <message>
        <source>The semi-finals are seated. Take them back before changing the rounds.</source>
        <translation>Les demi-finales sont déjà préparées. Retirez-les avant de modifier les rondes.</translation>
    </message>
    <message>
        <source>There is no table {table}.</source>
        <translation>Il n’y a pas de table {table}.</translation>
    </message>
    <message>
        <source>These semi-finals need at least {fewest} players. Players still here: {players}.</source>
        <translation>Il faut au moins {fewest} joueurs pour ces demi-finales. Il en reste {players}.</translation>
    </message>
    <message>
        <source>This is not the game that the tournament plays.</source>
        <translation>Ce n’est pas le jeu de ce tournoi.</translation>
    </message>
    <message>
        <source>This round has results. Seat the other tables again, or clear the results first.</source>
        <translation>Cette ronde a des résultats. Refaites les autres tables, ou effacez d’abord les résultats.</translation>
    </message>
    <message>
        <source>Time! End as the slip says, then hand it in.</source>
        <translation>C’est l’heure&#xa0;! Terminez comme l’indique la feuille, puis rendez-la.</translation>
    </message>
    <message numerus="yes">
        <source>Use %n table(s)</source>
        <translation>
            <numerusform>Utiliser %n table</numerusform>
            <numerusform>Utiliser %n tables</numerusform>
        </translation>
    </message>
    <message>
        <source>With these rules, a final has {fewest} to {most} players.</source>
        <translation>Avec ces règles, une finale compte de {fewest} à {most} joueurs.</translation>
    </message>
    <message>
        <source>{hours} h</source>
        <translation>{hours}&#xa0;h</translation>
    </message>
    <message>
        <source>{hours} h {minutes}</source>
        <translation>{hours}&#xa0;h&#xa0;{minutes}</translation>
    </message>
    <message>
        <source>{minutes} min</source>
        <translation>{minutes}&#xa0;min</translation>
    </message>
    <message>
        <source>{name} has a seat in a round, so can drop out but cannot be removed.</source>
        <translation>{name} a une place dans une ronde&#xa0;: l’abandon est possible, mais pas le retrait de la liste.</translation>
    </message>
    <message>
        <source>{name} has a seat in a round, so cannot be marked as absent.</source>
        <translation>{name} a une place dans une ronde&#xa0;: impossible de noter son absence.</translation>
    </message>
    <message>
        <source>{name} has dropped out.</source>
        <translation>{name} a abandonné.</translation>
    </message>
    <message>
        <source>{name} has no seat in round {round}.</source>
        <translation>{name} n’a pas de place dans la ronde {round}.</translation>
    </message>
    <message>
        <source>{name} has not dropped out.</source>
        <translation>{name} n’a pas abandonné.</translation>
    </message>
    <message>
        <source>{name} has {value}, where {lowest} to {highest} is usual. Check the slip.</source>
        <translation>{name} a {value}, alors qu’un score va d’habitude de {lowest} à {highest}. Vérifiez la feuille.</translation>
    </message>
    <message>
        <source>{name} leads with {value}, but a winner has {lowest} to {highest}. Check the slip.</source>
        <translation>{name} mène avec {value}, alors qu’un score gagnant va de {lowest} à {highest}. Vérifiez la feuille.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk tournament.</source>
        <translation>{path} n’est pas un tournoi DixitDesk.</translation>
    </message>
    <message>
        <source>{path} seems to be the same tournament as {other}. Both are counted.</source>
        <translation>{path} semble être le même tournoi que {other}. Les deux sont comptés.</translation>
    </message>
    <message>
        <source>{stage}, table {number}</source>
        <translation>{stage}, table {number}</translation>
    </message>
</context>
<context>
    <name>Tournaments</name>
    <message>
        <source>Continue</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Delete it with all its results</source>
        <translation>Le supprimer avec ses résultats</translation>
    </message>
    <message>
        <source>Delete this tournament?</source>
        <translation>Supprimer ce tournoi&#xa0;?</translation>
    </message>
    <message>
        <source>Delete {name}</source>
        <translation>Supprimer {name}</translation>
    </message>
    <message>
        <source>DixitDesk seats everyone, prints the slips and keeps the standings.</source>
        <translation>DixitDesk place tout le monde, imprime les feuilles de score et tient le classement.</translation>
    </message>
    <message>
        <source>It goes on the projector and on the certificates.</source>
        <translation>Il figure sur la projection et sur les diplômes.</translation>
    </message>
    <message>
        <source>Keep the tournament</source>
        <translation>Garder le tournoi</translation>
    </message>
    <message>
        <source>New tournament</source>
        <translation>Nouveau tournoi</translation>
    </message>
    <message>
        <source>Not begun</source>
        <translation>Pas commencé</translation>
    </message>
    <message>
        <source>Our tournament</source>
        <translation>Notre tournoi</translation>
    </message>
    <message>
        <source>Over</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Run a day of Dixit or Pasha for a club, a school or a library, with one laptop.</source>
        <translation>Une journée de Dixit ou de Pasha pour un club, une école ou une bibliothèque, avec un seul ordinateur.</translation>
    </message>
    <message>
        <source>The tournament cannot be opened</source>
        <translation>Impossible d’ouvrir le tournoi</translation>
    </message>
    <message>
        <source>The tournament’s name</source>
        <translation>Le nom du tournoi</translation>
    </message>
    <message>
        <source>Tournaments</source>
        <translation>Tournois</translation>
    </message>
</context>
<context>
    <name>Track</name>
    <message>
        <source>Score track</source>
        <translation>Piste de score</translation>
    </message>
</context>
<context>
    <name>Vision</name>
    <message>
        <source>Carry on ({size} to go)</source>
        <translation>Reprendre (encore {size})</translation>
    </message>
    <message>
        <source>Computers can see now</source>
        <translation>Les ordinateurs ont des yeux</translation>
    </message>
    <message>
        <source>Computers look at the cards themselves, without the internet.</source>
        <translation>Les ordinateurs regardent eux-mêmes les cartes, sans Internet.</translation>
    </message>
    <message>
        <source>Computers will go by the cards’ descriptions again.</source>
        <translation>Les ordinateurs se fieront de nouveau aux descriptions des cartes.</translation>
    </message>
    <message>
        <source>Download ({size})</source>
        <translation>Télécharger ({size})</translation>
    </message>
    <message>
        <source>Getting the picture model</source>
        <translation>Installation du modèle de vision</translation>
    </message>
    <message>
        <source>It is a free download from {host}, needed once. Your pictures never leave this computer.</source>
        <translation>Il se télécharge gratuitement sur {host}, une seule fois. Vos images ne quittent jamais cet ordinateur.</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Le garder</translation>
    </message>
    <message>
        <source>Let computers see…</source>
        <translation>Des yeux pour les ordinateurs…</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Pas maintenant</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Le supprimer</translation>
    </message>
    <message>
        <source>Remove it ({size})</source>
        <translation>Le supprimer ({size})</translation>
    </message>
    <message>
        <source>Remove the picture model?</source>
        <translation>Supprimer le modèle de vision&#xa0;?</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>Le prendre dans un dossier…</translation>
    </message>
    <message>
        <source>The folder with the picture model</source>
        <translation>Le dossier du modèle de vision</translation>
    </message>
    <message>
        <source>The picture model</source>
        <translation>Le modèle de vision</translation>
    </message>
    <message>
        <source>The picture model was not installed</source>
        <translation>Le modèle de vision n’a pas été installé</translation>
    </message>
    <message>
        <source>The picture model was not removed</source>
        <translation>Le modèle de vision n’a pas été supprimé</translation>
    </message>
    <message>
        <source>With the picture model, computers play your own cards without descriptions, and a blind player hears a guess at what is on each.</source>
        <translation>Avec le modèle de vision, les ordinateurs jouent avec vos cartes, même non décrites, et une personne aveugle entend ce qu’ils croient y voir.</translation>
    </message>
    <message>
        <source>{done} of {total} MB</source>
        <translation>{done} Mo sur {total}</translation>
    </message>
</context>
<context>
    <name>VisionRefusal</name>
    <message>
        <source>The download from {host} stopped ({detail}). Check your internet connection and try again: it carries on where it was.</source>
        <translation>Le téléchargement depuis {host} s’est arrêté ({detail}). Vérifiez votre connexion à Internet et réessayez&#xa0;: il reprendra où il en était.</translation>
    </message>
    <message>
        <source>The picture model has stopped ({detail}), so computers go by the cards’ words for now. If it happens again, remove it in Settings and install it anew.</source>
        <translation>Le modèle de vision s’est arrêté ({detail})&#xa0;: les ordinateurs se fient aux descriptions des cartes pour l’instant. Si cela se reproduit, supprimez-le dans «&#xa0;Réglages&#xa0;» et réinstallez-le.</translation>
    </message>
    <message>
        <source>The picture model needs {megabytes} MB more free space in {path}.</source>
        <translation>Il manque {megabytes} Mo d’espace libre dans {path} pour le modèle de vision.</translation>
    </message>
    <message>
        <source>What {host} sent is not the picture model, so it was not kept. Try again later.</source>
        <translation>Ce que {host} a envoyé n’est pas le modèle de vision, et n’a pas été gardé. Réessayez plus tard.</translation>
    </message>
    <message>
        <source>{path} has no file “{name}”. Choose a folder with the files of {model}.</source>
        <translation>{path} ne contient pas de fichier «&#xa0;{name}&#xa0;». Choisissez un dossier avec les fichiers de {model}.</translation>
    </message>
    <message>
        <source>{path} is damaged, or belongs to another model than {model}.</source>
        <translation>{path} est endommagé, ou appartient à un autre modèle que {model}.</translation>
    </message>
</context>
<context>
    <name>Voting</name>
    <message>
        <source>A show of hands is quickest: everyone shows a card’s number on their fingers at the same moment. Phones and computers always vote in secret.</source>
        <translation>À main levée, c’est le plus rapide&#xa0;: tout le monde montre en même temps le numéro d’une carte avec ses doigts. Les téléphones et les ordinateurs votent toujours en secret.</translation>
    </message>
    <message>
        <source>Behind the curtain</source>
        <translation>Derrière le rideau</translation>
    </message>
    <message>
        <source>By a show of hands</source>
        <translation>À main levée</translation>
    </message>
    <message>
        <source>By typing in secret</source>
        <translation>En secret, au clavier</translation>
    </message>
    <message>
        <source>How do you vote?</source>
        <translation>Comment votez-vous&#xa0;?</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Press {key} to hear the game read aloud. With a single switch, press Space now.</source>
        <translation>Appuyez sur {key} pour entendre le jeu à voix haute. Avec un seul contacteur, appuyez maintenant sur Espace.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Go on without saving</source>
        <translation>Continuer sans enregistrer</translation>
    </message>
    <message>
        <source>Keep it aside and start afresh</source>
        <translation>Le mettre de côté et repartir de zéro</translation>
    </message>
    <message>
        <source>Players get back the names that they played under, even those who were forgotten. No game is lost.</source>
        <translation>Chacun retrouve le nom sous lequel il a joué, même les personnes oubliées. Aucune partie n’est perdue.</translation>
    </message>
    <message>
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
    </message>
    <message>
        <source>The album starts without its kept turns. Restoring a backup brings them back.</source>
        <translation>L’album repart sans ses pages. Restaurez une sauvegarde pour les retrouver.</translation>
    </message>
    <message>
        <source>This game is not saved</source>
        <translation>Cette partie n’est pas enregistrée</translation>
    </message>
    <message>
        <source>To keep it, export it to a file from the menu first.</source>
        <translation>Pour la garder, exportez-la d’abord dans un fichier depuis le menu.</translation>
    </message>
    <message>
        <source>Your saved games cannot be used</source>
        <translation>Vos parties enregistrées sont inutilisables</translation>
    </message>
    <message>
        <source>Your settings cannot be used</source>
        <translation>Vos réglages sont inutilisables</translation>
    </message>
</context>
</TS>
