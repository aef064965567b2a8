<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Card</name>
    <message>
        <source>Card {number}: {title}</source>
        <translation>Carte {number}&#xa0;: {title}</translation>
    </message>
</context>
<context>
    <name>CloseUp</name>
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
    <name>Comfort</name>
    <message>
        <source>Colours</source>
        <translation>Couleurs</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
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
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>One switch</source>
        <translation>Un contacteur</translation>
    </message>
    <message>
        <source>Play soft sounds</source>
        <translation>Jouer des sons doux</translation>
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
        <source>Speech is on. F1 lists the keys.</source>
        <translation>La voix est activée. F1 donne la liste des touches.</translation>
    </message>
    <message>
        <source>Switches</source>
        <translation>Contacteurs</translation>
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
        <source>With one, the ring moves by itself and Space presses. With two, Space moves and Enter presses.</source>
        <translation>Avec un seul, le cadre avance tout seul et Espace valide. Avec deux, Espace avance et Entrée valide.</translation>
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
        <source>Look back</source>
        <translation>Revoir les tours</translation>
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
        <translation>Lire l’indice, ou les dés</translation>
    </message>
    <message>
        <source>Read out whose move it is</source>
        <translation>Dire à qui c’est de jouer</translation>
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
        <translation>Voir, entendre, commander</translation>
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
</context>
<context>
    <name>Curtain</name>
    <message>
        <source>I am wearing headphones</source>
        <translation>Je porte un casque</translation>
    </message>
    <message>
        <source>It’s me, show the cards</source>
        <translation>C’est moi, voir les cartes</translation>
    </message>
    <message>
        <source>Pass to {name}</source>
        <translation>Passez à {name}</translation>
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
    <name>Decks</name>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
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
        <source>%n picture(s) added</source>
        <translation>
            <numerusform>%n image ajoutée</numerusform>
            <numerusform>%n images ajoutées</numerusform>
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
        <source>Hidden</source>
        <translation>Masquée</translation>
    </message>
    <message>
        <source>Hide it from play</source>
        <translation>Ne pas la mettre en jeu</translation>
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
        <source>Next page</source>
        <translation>Page suivante</translation>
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
        <source>Page {number} of {count}</source>
        <translation>Page {number} sur {count}</translation>
    </message>
    <message>
        <source>Play with your own cards, drawings or photos: drop a folder, a ZIP or pictures on this window to make a deck.</source>
        <translation>Jouez avec vos cartes, vos dessins ou vos photos&#xa0;: déposez un dossier, un ZIP ou des images sur cette fenêtre pour créer un paquet.</translation>
    </message>
    <message>
        <source>Previous page</source>
        <translation>Page précédente</translation>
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
        <source>Someone who cannot see the card plays from these words.</source>
        <translation>Ces mots servent à jouer quand on ne voit pas la carte.</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt en cours…</translation>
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
        <source>These cards are model-drawn, and their texts model-written. Pick one to see it large.</source>
        <translation>Un modèle d’IA a dessiné ces cartes et écrit leurs textes. Choisissez-en une pour l’agrandir.</translation>
    </message>
    <message>
        <source>What is in the picture?</source>
        <translation>Que voit-on sur l’image&#xa0;?</translation>
    </message>
    <message>
        <source>Your original files stay where they are, and saved games keep their pictures.</source>
        <translation>Vos fichiers d’origine restent où ils sont, et les parties enregistrées gardent leurs images.</translation>
    </message>
</context>
<context>
    <name>Desk</name>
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
        <translation>Non merci</translation>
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
        <translation>Tout le monde a raconté ses histoires.</translation>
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
        <translation>Plus on est nombreux, plus on marque. Mais la carte {number} était piégée&#xa0;!</translation>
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
        <translation>Puis passez-la à la personne suivante.</translation>
    </message>
    <message>
        <source>Too easy: everyone found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Trop facile&#xa0;: tout le monde a trouvé&#xa0;! Rien pour le conteur, 2 points pour les autres.</translation>
    </message>
    <message>
        <source>Too hard: nobody found it! Nothing for the storyteller, 2 points for the others.</source>
        <translation>Trop difficile&#xa0;: personne n’a trouvé&#xa0;! Rien pour le conteur, 2 points pour les autres.</translation>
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
        <translation>indice trop dur</translation>
    </message>
    <message>
        <source>fell into the trap</source>
        <translation>dans le piège</translation>
    </message>
    <message>
        <source>found it</source>
        <translation>a trouvé</translation>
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
        <translation>a voté avec un groupe</translation>
    </message>
    <message>
        <source>votes (the maximum)</source>
        <translation>votes (le maximum)</translation>
    </message>
    <message numerus="yes">
        <source>{names} found it, but not everyone did: a good clue!</source>
        <translation>
            <numerusform>{names} a trouvé, mais pas tout le monde&#xa0;: bon indice&#xa0;!</numerusform>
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
    <message>
        <source>On your table</source>
        <translation>Sur votre table</translation>
    </message>
    <message>
        <source>Trap!</source>
        <translation>Piège&#xa0;!</translation>
    </message>
    <message>
        <source>no points this time</source>
        <translation>aucun point cette fois</translation>
    </message>
    <message>
        <source>no votes on this card</source>
        <translation>aucun vote reçu ici</translation>
    </message>
    <message>
        <source>storyteller’s card</source>
        <translation>carte du conteur</translation>
    </message>
    <message>
        <source>{card}, chosen by {names}</source>
        <translation>{card}, choisie par {names}</translation>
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
        <translation>Piégez les autres&#xa0;: chaque vote pour votre carte vous rapporte un point.</translation>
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
        <translation>Piégez la carte que les autres vont choisir, selon vous.</translation>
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
        <translation>Modifier les propriétaires</translation>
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
        <source>Is this how it lies on your table?</source>
        <translation>Est-ce bien comme sur votre table&#xa0;?</translation>
    </message>
    <message>
        <source>It’s mine</source>
        <translation>C’est la mienne</translation>
    </message>
    <message>
        <source>Our votes lie on the table</source>
        <translation>Nos votes sont sur la table</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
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
        <source>{name}: that is a vote for your own card, which is not allowed.</source>
        <translation>{name}&#xa0;: c’est un vote pour votre propre carte, ce qui est interdit.</translation>
    </message>
    <message>
        <source>{name}: which card got your vote?</source>
        <translation>{name}&#xa0;: pour quelle carte, ce vote&#xa0;?</translation>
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
        <translation>Chacun doit être dans une seule équipe de deux.</translation>
    </message>
    <message>
        <source>Only the storyteller gives the clue.</source>
        <translation>Seul le conteur donne l’indice.</translation>
    </message>
    <message>
        <source>Only the storyteller of a Party game traps a card.</source>
        <translation>Seul le conteur d’une partie Party piège une carte.</translation>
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
        <translation>Pour jouer en équipes, il faut un nombre pair, pas {players}.</translation>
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
        <translation>Ces règles se jouent sans équipes.</translation>
    </message>
    <message>
        <source>Turn {number} has not been played.</source>
        <translation>Le tour {number} n’a pas été joué.</translation>
    </message>
    <message>
        <source>{players} players need {needed} cards, and the deck has only {cards}.</source>
        <translation>À {players}, il faut {needed} cartes, et le paquet n’en compte que {cards}.</translation>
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
        <translation>S’arrêter au tour {number}</translation>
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
        <source>Any order will do. Whoever sits nearest can go first.</source>
        <translation>Peu importe l’ordre&#xa0;: la personne la plus proche peut commencer.</translation>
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
        <translation>Fait · changer&#xa0;?</translation>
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
        <source>Not yet</source>
        <translation>Pas encore</translation>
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
        <translation>Dans chaque équipe, l’un donne une carte et l’autre votera. Choisissez votre lapin.</translation>
    </message>
    <message>
        <source>Ready to give a card? Pick your rabbit.</source>
        <translation>Pour donner une carte, choisissez votre lapin.</translation>
    </message>
    <message>
        <source>Reveal the votes</source>
        <translation>Révéler les votes</translation>
    </message>
    <message>
        <source>Shows and reads out every card for the same time.</source>
        <translation>Montre et lit chaque carte pendant la même durée.</translation>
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
        <source>Waits for the clue</source>
        <translation>Attend l’indice</translation>
    </message>
    <message>
        <source>Which card is the storyteller’s? Pick your rabbit to vote.</source>
        <translation>Où est la carte du conteur&#xa0;? Choisissez votre lapin pour voter.</translation>
    </message>
    <message>
        <source>Which card will most players choose? Pick your rabbit to vote.</source>
        <translation>Quelle carte sera la plus choisie&#xa0;? Choisissez votre lapin pour voter.</translation>
    </message>
    <message>
        <source>Who votes?</source>
        <translation>Qui vote&#xa0;?</translation>
    </message>
    <message>
        <source>Will vote</source>
        <translation>Votera</translation>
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
        <translation>{name}, cachez le clavier, tapez le numéro de la carte, puis Entrée.</translation>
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
        <translation>Une partie classique s’arrête quand un lapin atteint 30, ou quand la pioche s’épuise sans être remélangée&#xa0;; une partie courte, quand tout le monde a raconté deux fois.</translation>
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
        <translation>Loin de chez soi</translation>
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
        <translation>Dans la première édition, à trois, si une seule personne trouve, elle et le conteur marquent 4 points.</translation>
    </message>
    <message>
        <source>Keep real cards sorted and sleeved, the pieces in bags, and the box upright, dry and out of the sun.</source>
        <translation>Rangez les vraies cartes triées et sous pochettes, les pions en sachets, et la boîte debout, au sec et à l’abri du soleil.</translation>
    </message>
    <message>
        <source>Odyssey seats up to 12. Votes on your card earn at most 3 points a turn, and played cards are reshuffled.</source>
        <translation>Odyssey se joue jusqu’à 12. Les votes reçus rapportent au plus 3 points par tour, et les cartes jouées sont remélangées.</translation>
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
        <translation>Avec de vraies cartes, l’application sert de piste de score, de pions lapins et de molettes. En cas d’erreur&#xa0;: «&#xa0;Revoir les tours&#xa0;», puis «&#xa0;Corriger ce tour&#xa0;».</translation>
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
        <translation>en arrivant, on commence à hauteur du dernier lapin&#xa0;; en partant, on renonce à gagner.</translation>
    </message>
    <message>
        <source>everyone plays a deciding turn, but no rabbit moves. The leaders who score most in it stay in, until one is left or you agree to share.</source>
        <translation>tout le monde joue la manche décisive, mais aucun lapin n’avance. Les ex æquo qui y marquent le plus continuent, jusqu’à une victoire, partagée ou non.</translation>
    </message>
    <message>
        <source>the point for a single vote also counts when everyone found the card.</source>
        <translation>le point du vote unique compte aussi quand tout le monde a trouvé.</translation>
    </message>
    <message>
        <source>you may not vote for your team’s card. Votes on the card of the storyteller’s partner always earn that team points.</source>
        <translation>on ne vote pas pour la carte de son équipe. Les votes pour la carte du partenaire du conteur rapportent toujours des points à son équipe.</translation>
    </message>
</context>
<context>
    <name>DixitSeats</name>
    <message>
        <source>A new name</source>
        <translation>Un nouveau prénom</translation>
    </message>
    <message>
        <source>A newcomer starts level with the last rabbit.</source>
        <translation>On commence à hauteur du dernier lapin.</translation>
    </message>
    <message>
        <source>A team joins</source>
        <translation>Une équipe arrive</translation>
    </message>
    <message>
        <source>Abandon this turn</source>
        <translation>Annuler ce tour</translation>
    </message>
    <message>
        <source>After whom does {name} sit?</source>
        <translation>{name} s’assoit après qui&#xa0;?</translation>
    </message>
    <message>
        <source>And their partner?</source>
        <translation>Et son partenaire&#xa0;?</translation>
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
        <translation>Si on part, on ne peut plus gagner et on défausse ses cartes.</translation>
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
        <translation>environ {minutes} min</translation>
    </message>
    <message>
        <source>{rules} (suggested)</source>
        <translation>{rules} (conseillé)</translation>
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
        <source>Show everyone first</source>
        <translation>Les montrer d’abord à tous</translation>
    </message>
    <message>
        <source>Stay there, {name}</source>
        <translation>Restez là, {name}</translation>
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
        <source>Vote now</source>
        <translation>Voter tout de suite</translation>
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
    <message>
        <source>Yours was the last card, so you may vote at once.</source>
        <translation>Toutes les cartes sont données&#xa0;: vous pouvez voter tout de suite.</translation>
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
        <translation>Voir dans&#xa0;:</translation>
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
    <name>Finale</name>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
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
    <name>Handbook</name>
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
        <source>Keeping hands secret</source>
        <translation>Garder les mains secrètes</translation>
    </message>
    <message>
        <source>No, we pass it round</source>
        <translation>Non, on se le passe</translation>
    </message>
    <message>
        <source>Play {game} with real cards</source>
        <translation>Jouer à {game} avec de vraies cartes</translation>
    </message>
    <message>
        <source>Press the Windows key and P, and choose Extend.</source>
        <translation>Appuyez sur la touche Windows et P, puis choisissez Étendre.</translation>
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
    <name>Libraries</name>
    <message>
        <source>DixitDesk needs system libraries that are missing: {libraries}
On Debian or Ubuntu, run: {command}</source>
        <translation>Il manque à DixitDesk des bibliothèques système&#xa0;: {libraries}
Sous Debian ou Ubuntu, lancez&#xa0;: {command}</translation>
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
    <name>LookBack</name>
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
    <name>Mishap</name>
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
    <name>Narrator</name>
    <message>
        <source>chosen</source>
        <translation>sélection active</translation>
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
    <name>Parade</name>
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
    <message>
        <source>no card yet</source>
        <translation>pas encore de carte</translation>
    </message>
</context>
<context>
    <name>PashaCoach</name>
    <message>
        <source>Back to my dice</source>
        <translation>Revenir à mes dés</translation>
    </message>
    <message>
        <source>Cubes I would spend</source>
        <translation>Cubes à dépenser au maximum</translation>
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
        <translation>Ça marche environ une fois sur {tries} ({percent} %).</translation>
    </message>
    <message>
        <source>It works about {times} times out of 10 ({percent}%).</source>
        <translation>Ça marche environ {times} fois sur 10 ({percent} %).</translation>
    </message>
    <message>
        <source>It works nearly every time ({percent}%).</source>
        <translation>Ça marche presque à tous les coups ({percent} %).</translation>
    </message>
    <message numerus="yes">
        <source>Keep the gold dice ({faces}), and reroll the other %n dice.</source>
        <translation>
            <numerusform>Conservez les dés dorés ({faces}) et relancez le dernier.</numerusform>
            <numerusform>Conservez les dés dorés ({faces}) et relancez les %n autres.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep those dice</source>
        <translation>Conserver ces dés</translation>
    </message>
    <message>
        <source>Pick a square to aim for, or a marker to beat.</source>
        <translation>Choisissez une case à viser, ou un marqueur à battre.</translation>
    </message>
    <message>
        <source>Roll all five dice.</source>
        <translation>Lancez les cinq dés.</translation>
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
        <source>Use cubes after your last roll, if you still need them.</source>
        <translation>Gardez les cubes pour après le dernier lancer, si besoin.</translation>
    </message>
    <message>
        <source>Use your card to start again.</source>
        <translation>Utilisez votre carte pour recommencer.</translation>
    </message>
    <message>
        <source>You are there: place your marker.</source>
        <translation>Vous y êtes&#xa0;: posez votre marqueur.</translation>
    </message>
    <message>
        <source>You can be sure of it!</source>
        <translation>C’est gagné d’avance&#xa0;!</translation>
    </message>
    <message numerus="yes">
        <source>You have %n roll(s) left.</source>
        <translation>
            <numerusform>Il vous reste %n lancer.</numerusform>
            <numerusform>Il vous reste %n lancers.</numerusform>
        </translation>
    </message>
    <message>
        <source>a {old} into a {new}</source>
        <translation>un {old} en {new}</translation>
    </message>
</context>
<context>
    <name>PashaDice</name>
    <message>
        <source>A cube moves one die up or down by 1. Each cube you keep is a point at the end.</source>
        <translation>Un cube ajoute ou retire 1 à un dé. Chaque cube gardé vaut un point à la fin.</translation>
    </message>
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
        <source>Keep the dice you like and reroll the rest, or stop and put your marker on the white square.</source>
        <translation>Conservez les dés qui vous plaisent et relancez les autres, ou posez votre marqueur sur la case blanche.</translation>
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
        <source>Pick the dice that you want to keep</source>
        <translation>Choisissez les dés à conserver</translation>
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
        <source>That was your last roll. You may use cubes to change a die, then place your marker.</source>
        <translation>C’était votre dernier lancer. Vous pouvez changer un dé avec des cubes, puis poser votre marqueur.</translation>
    </message>
    <message>
        <source>That was your last roll: place your marker.</source>
        <translation>C’était votre dernier lancer&#xa0;: posez votre marqueur.</translation>
    </message>
    <message>
        <source>Then type or pick the numbers that came up.</source>
        <translation>Puis tapez ou choisissez les chiffres obtenus.</translation>
    </message>
    <message>
        <source>Try for many dice with the same number: the higher on the board, the stronger.</source>
        <translation>Cherchez un maximum de dés identiques&#xa0;: plus c’est haut sur le plateau, plus c’est fort.</translation>
    </message>
    <message numerus="yes">
        <source>Turn a die up or down. You have %n cube(s).</source>
        <translation>
            <numerusform>Montez ou baissez un dé. Vous avez %n cube.</numerusform>
            <numerusform>Montez ou baissez un dé. Vous avez %n cubes.</numerusform>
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
        <translation>Jouer un cube</translation>
    </message>
    <message>
        <source>{die}, kept</source>
        <translation>{die}, conservé</translation>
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
        <translation>Elle ira à qui la gagnera, et ce ne sera peut-être pas vous.</translation>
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
        <source>The card you lay is a prize for anyone! The best roll takes the highest card; the worst takes the minus cards.</source>
        <translation>Tout le monde peut gagner votre carte&#xa0;! Le meilleur lancer prend la plus haute&#xa0;; le pire, les négatives.</translation>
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
    <name>PashaRefusal</name>
    <message>
        <source>A card cannot be worth 0.</source>
        <translation>Une carte ne peut pas valoir 0.</translation>
    </message>
    <message>
        <source>A cube moves a die by one, and not past 1 or 6.</source>
        <translation>Un cube ajoute ou retire 1 à un dé, entre 1 et 6.</translation>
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
        <translation>Ce n’est pas son tour.</translation>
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
        <translation>Les cartes vont aux plus forts, pas à qui les a posées. Une tuile va au meilleur marqueur de sa colonne.</translation>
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
        <translation>pas de carte positive à prendre</translation>
    </message>
    <message>
        <source>strongest, so the highest card</source>
        <translation>en tête, donc la plus haute</translation>
    </message>
    <message>
        <source>the next highest card</source>
        <translation>la plus haute qui reste</translation>
    </message>
    <message numerus="yes">
        <source>weakest, so the minus card(s)</source>
        <translation>
            <numerusform>en dernier, donc la carte négative</numerusform>
            <numerusform>en dernier, donc les négatives</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} rolled best</source>
        <translation>{name} a le meilleur lancer</translation>
    </message>
</context>
<context>
    <name>PashaRules</name>
    <message>
        <source>After nine rounds, add up your cards, tile points and cubes. The most points wins.</source>
        <translation>Après neuf manches, additionnez vos cartes, les points de vos tuiles et vos cubes. Le plus haut total gagne.</translation>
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
        <source>Place your marker</source>
        <translation>Posez votre marqueur</translation>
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
        <source>You have nine cards, worth from −1 to 7 points, and hold three at a time. In each of the nine rounds you lay one face up.</source>
        <translation>Vous avez neuf cartes point de victoire, de −1 à 7, dont trois en main à la fois. À chacune des neuf manches, vous en posez une face visible.</translation>
    </message>
    <message>
        <source>You start with five action cubes. After any roll, each cube you spend moves one die up or down by 1.</source>
        <translation>Vous commencez avec cinq cubes action. Après un lancer, chaque cube dépensé ajoute ou retire 1 à un dé.</translation>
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
        <translation>laquelle de ces deux cartes a quel pouvoir.</translation>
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
        <source>Rule options</source>
        <translation>Variantes</translation>
    </message>
    <message>
        <source>The earlier marker wins a stack</source>
        <translation>Le premier marqueur posé l’emporte</translation>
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
        <source>Another program, perhaps a second DixitDesk, is using {path}. Close it and try again.</source>
        <translation>Un autre programme, peut-être un second DixitDesk, utilise {path}. Fermez-le et réessayez.</translation>
    </message>
    <message>
        <source>It cannot be opened. Check that you may read it.</source>
        <translation>Ouverture impossible. Vérifiez vos droits de lecture.</translation>
    </message>
    <message>
        <source>It is not a JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP or TIFF picture.</source>
        <translation>Ce n’est pas une image JPEG, PNG, WebP, HEIC, AVIF, GIF, BMP ou TIFF.</translation>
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
        <source>Move {number} breaks the rules. {reason}</source>
        <translation>Le coup {number} enfreint les règles. {reason}</translation>
    </message>
    <message>
        <source>Name one kind of computer player for each of the {players} seats.</source>
        <translation>Indiquez un type de joueur virtuel pour chacune des {players} places.</translation>
    </message>
    <message>
        <source>Not everyone has chosen yet.</source>
        <translation>Tout le monde n’a pas encore choisi.</translation>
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
        <translation>Cette carte n’est pas dans sa main.</translation>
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
        <translation>Le fichier dépasse {gigabytes} Go.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>The line is empty.</source>
        <translation>La ligne est vide.</translation>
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
        <source>There are no pictures in {path}.</source>
        <translation>Il n’y a aucune image dans {path}.</translation>
    </message>
    <message>
        <source>There are no rules “{name}”. Choose from: {known}.</source>
        <translation>Les règles «&#xa0;{name}&#xa0;» n’existent pas. Au choix&#xa0;: {known}.</translation>
    </message>
    <message>
        <source>There is already a deck called {name}.</source>
        <translation>Un paquet s’appelle déjà {name}.</translation>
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
        <source>There is nothing to take back.</source>
        <translation>Il n’y a rien à reprendre.</translation>
    </message>
    <message>
        <source>These files hold more than {gigabytes} GB. Add them in parts.</source>
        <translation>Ces fichiers dépassent {gigabytes} Go. Ajoutez-les en plusieurs fois.</translation>
    </message>
    <message>
        <source>These rules are for {fewest} to {most} players, not {players}.</source>
        <translation>Ces règles se jouent de {fewest} à {most}, pas à {players}.</translation>
    </message>
    <message>
        <source>This game uses cards that are not on this computer, such as “{card}”. Add their deck first.</source>
        <translation>Cette partie utilise des cartes absentes de cet ordinateur, comme «&#xa0;{card}&#xa0;». Ajoutez d’abord leur paquet.</translation>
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
        <source>{path} is damaged, and has been left as it is. {reason}</source>
        <translation>{path} est endommagé et n’a pas été modifié. {reason}</translation>
    </message>
    <message>
        <source>{path} is larger than {megabytes} MB, the most that DixitDesk reads.</source>
        <translation>{path} dépasse {megabytes} Mo, le maximum que lit DixitDesk.</translation>
    </message>
    <message>
        <source>{path} is not a DixitDesk game.</source>
        <translation>{path} n’est pas une partie DixitDesk.</translation>
    </message>
    <message>
        <source>“{key}” is given twice.</source>
        <translation>«&#xa0;{key}&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>“{option}” must be between {lowest} and {highest}.</source>
        <translation>«&#xa0;{option}&#xa0;» doit être entre {lowest} et {highest}.</translation>
    </message>
    <message>
        <source>“{player}” is not one of the players.</source>
        <translation>«&#xa0;{player}&#xa0;» ne fait pas partie des joueurs.</translation>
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
        <translation>La supprimer pour de bon</translation>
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
    <name>Scene</name>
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
        <translation>Celle de l’ordinateur</translation>
    </message>
    <message>
        <source>As the table</source>
        <translation>Celle de la table</translation>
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
        <translation>Rythme de l’ordinateur</translation>
    </message>
    <message>
        <source>The language was not changed</source>
        <translation>La langue n’a pas été changée</translation>
    </message>
    <message>
        <source>Timer behind the curtain</source>
        <translation>Minuteur derrière le rideau</translation>
    </message>
    <message>
        <source>Vote by typing a number, without the curtain</source>
        <translation>Voter en tapant un numéro, sans le rideau</translation>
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
        <source>The game cannot start</source>
        <translation>Impossible de lancer la partie</translation>
    </message>
</context>
<context>
    <name>Show</name>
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
        <translation>Non enregistrée</translation>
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
        <translation>Il faut choisir&#xa0;!</translation>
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
    <name>Track</name>
    <message>
        <source>Score track</source>
        <translation>Piste de score</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Let’s play</source>
        <translation>On joue&#xa0;!</translation>
    </message>
    <message>
        <source>Make yourself comfortable. All this is in Settings too.</source>
        <translation>Mettez-vous à l’aise. Tout cela se retrouve dans les Réglages.</translation>
    </message>
    <message>
        <source>Press F6 to hear the game read aloud. With a single switch, press Space now.</source>
        <translation>F6 lit le jeu à voix haute. Avec un seul contacteur, appuyez maintenant sur Espace.</translation>
    </message>
    <message>
        <source>Welcome!</source>
        <translation>Bienvenue&#xa0;!</translation>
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
        <source>Quit anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Stay</source>
        <translation>Rester</translation>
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
