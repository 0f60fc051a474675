use std::collections::BTreeSet;

use antiphon_language::Language;

use super::alone;
use crate::lists::title::{Title, Usual};

#[test]
fn each_packs_names_for_the_usual_lists_are_known_as_those() {
    for language in Language::all().filter(|it| it.is_complete()) {
        for usual in [Usual::Shopping, Usual::ToDo] {
            assert_eq!(Title::of(&usual.name(language)).usual, Some(usual), "{language}");
        }
        let pairs = language.words("lists.pairs").iter().chain(language.words("lists.goods"));
        let mut seen = BTreeSet::new();
        assert_eq!(pairs.into_iter().find(|it| !seen.insert(*it)), None, "{language}");
    }
}

#[tokio::test]
async fn german() {
    alone(
        "de",
        "Setze Eier Butter und Mehl auf die Einkaufsliste => Ich habe die Einkaufsliste mit Eier, Butter und Mehl angelegt.
        Und Milch auch => Ich habe Milch auf die Einkaufsliste gesetzt.
        Nimm das wieder runter => Ich habe Milch von der Einkaufsliste genommen.
        Kannst du Mehl auf den Einkaufszettel schreiben? => Du hast Mehl schon auf der Einkaufsliste.
        Setz Tee nicht auf die Liste => say…
        Hake Butter ab => Ich habe Butter auf der Einkaufsliste abgehakt.
        Markiere Butter als offen => Ich habe Butter wieder auf die Einkaufsliste gesetzt.
        Lösche Mehl von der Einkaufsliste => Ich habe Mehl von der Einkaufsliste genommen.
        Was steht auf der Einkaufsliste? => Auf der Einkaufsliste stehen Eier und Butter.
        Weiter => Mehr steht nicht auf der Einkaufsliste.
        Steht Käse auf der Liste? => Ich finde Käse nicht auf der Einkaufsliste.
        Wir haben keinen Kaffee mehr => ?Kaffee auf die Einkaufsliste setzen
        Erstelle eine neue Liste => ask Wie soll sie heißen?
        Urlaub => Ich habe die Liste Urlaub angelegt.
        Lege eine Packliste an => Ich habe die Packliste angelegt.
        Schreib Mama und Papa anrufen auf meine To-do-Liste => Ich habe die Aufgabenliste mit Mama und Papa anrufen angelegt.
        Welche Listen habe ich? => Du hast 4 Listen: Einkaufsliste, Urlaub, Packliste und Aufgabenliste.
        Leere die Einkaufsliste => ?alle 2 Einträge von der Einkaufsliste löschen
        Lösche die Packliste => ?die Packliste löschen
        Ja => Ich habe die Packliste gelöscht.",
    )
    .await;
}

#[tokio::test]
async fn french() {
    alone(
        "fr",
        "Ajoute des œufs du jus de pomme et de la farine à la liste de courses => J'ai créé la liste de courses avec œufs, jus de pomme et farine.
        Et du lait aussi => J'ai ajouté lait à la liste de courses.
        Enlève-le => J'ai retiré lait de la liste de courses.
        Coche la farine => J'ai coché farine sur la liste de courses.
        Décoche la farine => J'ai remis farine sur la liste de courses.
        Enlève le jus de pomme de la liste de courses => J'ai retiré jus de pomme de la liste de courses.
        Qu'est-ce qu'il y a sur ma liste de courses ? => La liste de courses contient œufs et farine.
        La suite => Il n'y a rien d'autre sur la liste de courses.
        Est-ce qu'il y a du thé sur la liste ? => Je ne trouve pas thé sur la liste de courses.
        Il n'y a plus de café => ?ajouter café à la liste de courses
        Crée une liste de cadeaux => J'ai créé la liste Cadeaux.
        Quelles sont mes listes ? => Tu as 2 listes : Liste de courses et Cadeaux.
        Vide la liste de courses => ?retirer les 2 éléments de la liste de courses
        Supprime la liste de cadeaux => ?supprimer la liste Cadeaux
        Oui => J'ai supprimé la liste Cadeaux.",
    )
    .await;
}

#[tokio::test]
async fn spanish() {
    alone(
        "es",
        "Añade huevos zumo de naranja y harina a la lista de la compra => He creado la lista de la compra con huevos, zumo de naranja y harina.
        Y leche también => He añadido leche a la lista de la compra.
        Quítala => He quitado leche de la lista de la compra.
        Tacha la harina => He tachado harina de la lista de la compra.
        Desmarca la harina => He vuelto a poner harina en la lista de la compra.
        Quita el zumo de naranja de la lista de la compra => He quitado zumo de naranja de la lista de la compra.
        ¿Qué hay en la lista de la compra? => La lista de la compra tiene huevos y harina.
        Sigue => No hay nada más en la lista de la compra.
        ¿Hay té en la lista? => No encuentro té en la lista de la compra.
        No queda café => ?añadir café a la lista de la compra
        Crea una lista de regalos => He creado la lista Regalos.
        ¿Qué listas tengo? => Tienes 2 listas: Lista de la compra y Regalos.
        Borra la lista de la compra => ?quitar los 2 elementos de la lista de la compra
        Elimina la lista de regalos => ?eliminar la lista Regalos
        Sí => He eliminado la lista Regalos.",
    )
    .await;
}

#[tokio::test]
async fn dutch() {
    alone(
        "nl",
        "Zet eieren boter en bloem op de boodschappenlijst => Ik heb de Boodschappenlijst gemaakt, met eieren, boter en bloem erop.
        En ook melk => Ik heb melk op de Boodschappenlijst gezet.
        Haal dat eraf => Ik heb melk van de Boodschappenlijst gehaald.
        Vink boter af => Ik heb boter afgevinkt op de Boodschappenlijst.
        Vink boter uit => Ik heb boter weer op de Boodschappenlijst gezet.
        Haal bloem van het boodschappenlijstje => Ik heb bloem van de Boodschappenlijst gehaald.
        Wat staat er op de boodschappenlijst? => Op de Boodschappenlijst staan eieren en boter.
        Verder => Meer staat er niet op de Boodschappenlijst.
        Staat er thee op de lijst? => Ik vind thee niet op de Boodschappenlijst.
        De koffie is op => ?koffie op de Boodschappenlijst zetten
        Maak een paklijst => Ik heb de Paklijst gemaakt.
        Welke lijsten heb ik? => Je hebt 2 lijsten: Boodschappenlijst en Paklijst.
        Maak de boodschappenlijst leeg => ?alle 2 items van de Boodschappenlijst verwijderen
        Verwijder de paklijst => ?de Paklijst verwijderen
        Ja => Ik heb de Paklijst verwijderd.",
    )
    .await;
}

#[tokio::test]
async fn portuguese() {
    alone(
        "pt",
        "Adiciona ovos sumo de laranja e farinha à lista de compras => Criei a lista de compras com ovos, sumo de laranja e farinha.
        E leite também => Adicionei leite à lista de compras.
        Tira isso => Tirei leite da lista de compras.
        Risca a farinha => Risquei farinha da lista de compras.
        Desmarca a farinha => Voltei a pôr farinha na lista de compras.
        Tira o sumo de laranja da lista de compras => Tirei sumo de laranja da lista de compras.
        O que tem na lista de compras? => A lista de compras tem ovos e farinha.
        Mais => Não há mais nada na lista de compras.
        Tem chá na lista? => Não encontro chá na lista de compras.
        Acabou o café => ?adicionar café à lista de compras
        Cria uma lista de presentes => Criei a lista Presentes.
        Que listas tenho? => Tem duas listas: Lista de compras e Presentes.
        Limpa a lista de compras => ?tirar os 2 itens da lista de compras
        Apaga a lista de presentes => ?apagar a lista Presentes
        Sim => Apaguei a lista Presentes.",
    )
    .await;
}
