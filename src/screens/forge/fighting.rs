//! A saved warrior's fight: beginning it, keeping the save up with it, and what comes after.

use super::ForgeAction;
use crate::rules::arena::{Fight, Odds};
use crate::rules::feat::Feat;
use crate::save::{Bout, Save};
use crate::shell::{Context, GameKind};
use crate::ui::{Button, Ui};
use crate::views::arena::{Arena, Duel};

/// Gives nothing if the warrior is dead, or another tab has begun a fight.
pub fn begin(rests_first: bool, context: &mut Context) -> Option<Duel> {
    let seed = context.next_seed(GameKind::Forge);
    context.messages.clear();
    context.store.change(|save| {
        let forge = &mut save.forge;
        if rests_first {
            forge.at_the_bench()?.warrior.heal_fully();
        }
        let warrior = forge.warrior()?;
        if warrior.is_dead() || save.in_progress.fight.is_some() {
            return None;
        }
        let fight =
            Fight::new(seed, warrior.clone(), forge.points, forge.encounter_with(&forge.foe));
        save.in_progress.fight = Some(Bout { warrior: forge.current?, fight: fight.clone() });
        Some(Duel::new(fight))
    })
}

/// A fight that is taken from the save waits, paused. One that has ended here stays on show.
pub fn follow(shown: &mut Option<Duel>, save: &Save) {
    let stored = save.in_progress.fight.as_ref().map(|bout| &bout.fight);
    let is_up_to_date = match (stored, &shown) {
        (Some(stored), Some(Duel { fight, .. })) => {
            stored.seed() == fight.seed() && stored.ticks() <= fight.ticks()
        }
        (None, Some(duel)) => duel.is_over(),
        (_, None) => false,
    };
    if !is_up_to_date {
        *shown = stored.map(|fight| Duel { fight: fight.clone(), arena: Arena::paused() });
    }
}

pub fn update(duel: &mut Duel, seconds: f32, context: &mut Context) {
    duel.update(seconds, context);
    if !duel.arena.take_checkpoint() {
        return;
    }
    if duel.is_over() {
        return finish(&duel.fight, context);
    }
    context.store.change(|save| {
        if let Some(bout) = &mut save.in_progress.fight
            && bout.fight.seed() == duel.fight.seed()
        {
            bout.fight = duel.fight.clone();
            save.award(Feat::in_fight(&duel.fight));
        }
    });
}

/// Stores the warrior as the fight has left them, whether it is over or they flee.
pub fn finish(fight: &Fight, context: &mut Context) {
    context.store.change(|save| {
        if let Some(bout) = save.in_progress.fight.take_if(|bout| bout.fight.seed() == fight.seed())
        {
            save.award(Feat::in_fight(fight));
            save.forge.update(bout.warrior, fight.warrior());
        }
    });
}

pub fn draw(duel: &Duel, ui: &mut Ui, context: &Context) {
    duel.draw(ui, Button::new("Flee", ForgeAction::LeaveFight), context);
    if !duel.is_over() {
        return;
    }
    let back = Button::new("Back to the Forge", ForgeAction::LeaveFight).labelled("To the Forge");
    let warrior = duel.fight.warrior();
    if warrior.is_dead() {
        let note = format!("{} has fallen for good.", warrior.name().spoken());
        return duel.draw_result(
            ui,
            &note,
            back,
            Button::new("New warrior", ForgeAction::NewWarrior),
        );
    }
    let forge = &context.save().forge;
    let mut rested = warrior.clone();
    let is_hurt = rested.heal_fully() > 0;
    let danger = Odds::of(&rested, &forge.encounter_with(&forge.foe)).danger();
    let (note, again) = if is_hurt {
        (format!("Healed, another go would be {danger}."), "Heal and fight")
    } else {
        (format!("Another go would be {danger}."), "Fight again")
    };
    duel.draw_result(ui, &note, back, Button::new(again, ForgeAction::HealAndFight));
}
