//! The Crab and the Jelly, and Frost, Horns, Bombs and Twin, as foes.

use super::whole_fights::hunt;
use super::*;
use crate::rules::geometry::heading;
use Ability::{Bombs, Frost, Horns, Twin};
use Base::{Beast, Crab, Jelly, Undead};

fn is_a_block(event: &FightEvent) -> bool {
    matches!(event, FightEvent::Blocked { .. })
}

/// One that stands within a sword's reach, facing a hero who never deals a critical.
fn guarding(kind: FoeKind) -> Fight {
    let warrior = armed(WeaponKind::Sword, [-SURE; 4]);
    let mut fight = stage(DeckKind::Flagship, warrior, Recipe::new(Crab));
    let crab = fight.add_foe(kind, Vec2::X * 70.0);
    crab.doing = Doing::Resting { ticks_left: u32::MAX };
    crab.hp = AMPLE_HP;
    crab.full_hp = AMPLE_HP;
    fight.tick(IDLE);
    fight
}

impl Fight {
    /// At the first foe, from this side of it. Returns whether the blow was blocked.
    fn strike_from(&mut self, side: Vec2) -> bool {
        let aim = self.foes[0].position();
        self.put_hero_at(aim + side * 70.0);
        self.hero.reload = 0.0;
        count(&self.tick(Controls { aim, ..CLICK }), is_a_block) > 0
    }

    fn run_until(&mut self, is_done: fn(&Fight) -> bool) {
        while !is_done(self) {
            assert!(self.ticks < LONGEST_TEST);
            self.tick(IDLE);
        }
    }
}

#[test]
fn a_claw_stops_a_blow_from_the_front_and_none_from_the_side_or_behind() {
    for (side, is_blocked) in [(Vec2::NEG_X, true), (Vec2::Y, false), (Vec2::X, false)] {
        let mut fight = guarding(FoeKind::Mate);
        assert_eq!(fight.strike_from(side), is_blocked);
        assert_eq!(fight.wounded(), [!is_blocked]);
    }
}

#[test]
fn a_critical_goes_through_a_claw() {
    let mut fight = guarding(FoeKind::Mate);
    fight.warrior = armed(WeaponKind::Sword, [SURE; 4]);
    assert!(!fight.strike_from(Vec2::NEG_X));
}

#[test]
fn a_claw_turns_slowly_enough_to_be_walked_round() {
    let mut fight = guarding(FoeKind::Mate);
    let crab = fight.foes[0].position();
    for _ in 0..60 {
        let outward = (fight.hero.body.position - crab).normalize();
        fight.tick(Controls { walk: outward.perp(), ..IDLE });
    }
    let side = (fight.hero.body.position - crab).normalize();
    assert!(!fight.clone().strike_from(side));
    fight.run(150, IDLE);
    assert!(fight.strike_from(side));
}

#[test]
fn a_runts_claw_breaks_at_one_blow_and_a_mates_gives_way_for_a_while_at_three() {
    for (kind, blocks, comes_back) in [(FoeKind::Runt(Crab), 1, false), (FoeKind::Mate, 3, true)] {
        let mut fight = guarding(kind);
        for blow in 0..5 {
            assert_eq!(fight.strike_from(Vec2::NEG_X), blow < blocks);
        }
        fight.foes[0].doing = Doing::Resting { ticks_left: u32::MAX };
        fight.run(250, IDLE);
        assert_eq!(fight.foes[0].guard().is_some(), comes_back);
    }
}

#[test]
fn a_crab_drops_its_guard_when_it_strikes() {
    let mut fight = facing(Crab, &[], 100.0);
    fight.run(20, IDLE);
    assert!(fight.foes[0].threat().is_some() && fight.foes[0].guard().is_some());
    fight.run_until(|fight| matches!(fight.foes[0].doing, Doing::Resting { .. }));
    fight.run(30, IDLE);
    assert_eq!(fight.foes[0].guard(), None);
}

#[test]
fn a_jelly_keeps_its_distance_and_never_lunges_but_is_soon_caught() {
    let mut fight = facing(Jelly, &[], 450.0);
    for _ in 0..360 {
        fight.tick(IDLE);
        assert!(fight.foes[0].distance_to(Vec2::ZERO) > 120.0 && !fight.foes[0].is_lunging());
    }
    let mut fight = facing(Jelly, &[Ability::Flying; 5], 200.0);
    for _ in 0..60 {
        fight.tick(hunt(&fight));
    }
    assert_eq!(fight.wounded(), [true]);
}

#[test]
fn a_jelly_that_runs_out_of_patience_comes_within_a_swords_reach() {
    let mut fight = facing(Jelly, &[], 280.0);
    fight.run(30 * 60, IDLE);
    assert!(fight.foes[0].distance_to(Vec2::ZERO) < WeaponKind::Sword.handling().reach);
}

#[test]
fn a_jelly_warns_and_spits_three_bubbles_that_are_slower_than_the_hero_and_can_be_passed() {
    for (place, is_hurt) in [(Vec2::ZERO, true), (Vec2::Y * 50.0, false)] {
        let mut fight = facing(Jelly, &[], 200.0);
        fight.tick(IDLE);
        assert_eq!(fight.foes[0].threat().unwrap().attack, Attack::Spit);
        fight.run_until(|fight| fight.hazards.bubbles.len() == 3);
        assert!(fight.hazards.bubbles[0].body.step().length() * 60.0 < 0.7 * SPEED);
        fight.foes.clear();
        fight.put_hero_at(place);
        fight.run(180, IDLE);
        assert_eq!(fight.is_hero_hurt(), is_hurt);
        assert_eq!(fight.hazards.bubbles, []);
    }
}

#[test]
fn fifty_jellies_have_no_more_than_seven_bubbles_in_the_air() {
    let mut fight = open_stage(swordsman());
    for place in 0..50 {
        fight.add_foe(FoeKind::Runt(Jelly), heading(place as f32) * 230.0);
    }
    let mut most = 0;
    for _ in 0..900 {
        fight.tick(IDLE);
        most = most.max(fight.hazards.bubbles.len());
    }
    assert_eq!(most, 7);
}

#[test]
fn frost_leaves_ice_that_is_larger_and_lasts_longer_with_repeats() {
    let [once, twice] = [1, 2].map(|repeats| {
        let mut fight = facing(Undead, &vec![Frost; repeats], 500.0);
        fight.run(130, IDLE);
        assert!(fight.hazards.ice.len() >= 3);
        fight.hazards.ice[0]
    });
    assert!(twice.radius > once.radius && twice.ticks_left > once.ticks_left);
}

#[test]
fn ice_slows_a_walk_once_it_has_formed_and_neither_hurts_nor_slows_a_dash() {
    let speed_after = |ticks, dash| {
        let mut fight = open_stage(swordsman());
        fight.hazards.lay_ice(Vec2::ZERO, 60.0, 300);
        fight.run(ticks, IDLE);
        fight.tick(Controls { walk: Vec2::X, dash, ..IDLE });
        assert!(!fight.is_hero_hurt());
        (fight.hero.body.step().x * 60.0).round()
    };
    assert_eq!(speed_after(10, false), SPEED);
    assert_eq!(speed_after(60, false), SPEED_ON_ICE);
    assert_eq!(speed_after(60, true), speed_after(10, true));
}

#[test]
fn horns_ram_from_afar_along_a_line_that_is_marked_in_good_time() {
    for (aside, is_hurt) in [(0.0, true), (60.0, false)] {
        let mut fight = facing(Undead, &[Horns], 520.0);
        assert_eq!(fight.run(30, IDLE), [FightEvent::HornsLowered]);
        let lane = fight.foes[0].threat().unwrap().lane;
        assert!(lane.from.x > 400.0 && lane.to.x < -100.0);
        fight.put_hero_at(Vec2::Y * aside);
        fight.run(47, IDLE);
        assert_eq!(fight.foes[0].position(), lane.from);
        fight.run(50, IDLE);
        assert!(fight.foes[0].position().distance(lane.to) < 20.0);
        assert_eq!(fight.is_hero_hurt(), is_hurt);
    }
}

#[test]
fn any_base_rams_more_often_with_more_horns() {
    for base in Base::MENU.into_iter().chain(Base::AT_SEA) {
        let [few, many] = [1, 5].map(|repeats| {
            let events = facing(base, &vec![Horns; repeats], 300.0).run(1800, IDLE);
            count(&events, |event| *event == FightEvent::HornsLowered)
        });
        assert!(few >= 4 && many >= few + 3, "{base}: {few} and {many}");
    }
}

#[test]
fn a_bomb_falls_on_the_spot_that_it_marked_and_each_repeat_adds_one() {
    for (repeats, step, is_hurt) in [(1, 0.0, true), (3, 80.0, false)] {
        let mut fight = facing(Beast, &vec![Bombs; repeats], 550.0);
        fight.run_until(|fight| !fight.hazards.strikes.is_empty());
        assert_eq!(fight.hazards.strikes.len(), 1 + repeats);
        fight.foes.clear();
        fight.put_hero_at(Vec2::Y * step);
        assert_eq!(fight.run(77, IDLE), []);
        fight.tick(IDLE);
        assert_eq!(fight.is_hero_hurt(), is_hurt);
    }
}

#[test]
fn a_twin_splits_once_into_two_that_are_stronger_with_repeats() {
    for (repeats, percent) in [(1, 30), (5, 70)] {
        let mut fight = facing(Undead, &vec![Twin; repeats], 300.0);
        let whole = fight.foes[0].hp;
        fight.foes[0].hp = 0;
        fight.tick(IDLE);
        assert_eq!(fight.on_deck(), 2);
        for half in &mut fight.foes {
            assert_eq!(half.hp, whole * percent / 100);
            half.hp = 0;
        }
        fight.tick(IDLE);
        assert_eq!(fight.on_deck(), 0);
        assert_eq!(fight.slain, 3);
    }
}

#[test]
fn the_foes_left_include_the_halves_so_they_fall_by_one_for_each_that_is_slain() {
    let encounter = Encounter::practice(Venue::Ship(ShipKind::Cruiser), recipe(Crab, &[Twin]), 120);
    let mut fight = Fight::new(Seed(1), swordsman(), Points::Drawn, encounter);
    let mut splits = 0;
    while fight.outcome().is_none() {
        assert!(fight.ticks < LONGEST_TEST);
        splits +=
            count(&fight.tick(hunt(&fight)), |event| matches!(event, FightEvent::Split { .. }));
        assert_eq!(fight.left(), 120 - fight.slain);
    }
    assert_eq!([fight.slain, fight.encounter.heads()], [120; 2]);
    assert_eq!(splits, 3);
}

#[test]
fn a_mixed_crew_draws_its_other_runts_from_the_first_three_bases() {
    for base in Base::AT_SEA {
        let packs =
            Encounter::practice(Venue::Ship(ShipKind::Carrier), Recipe::new(base), 200).packs;
        assert!(packs.iter().any(|pack| pack.base != base));
        assert!(packs.iter().all(|pack| pack.base == base || Base::MENU.contains(&pack.base)));
    }
}

#[test]
fn the_chimera_uses_every_part_met_at_sea() {
    for base in Base::AT_SEA {
        let encounter =
            Encounter::boss(BossKind::Chimera, vec![recipe(base, &Ability::AT_SEA)], 100);
        let mut fight = Fight::new(Seed(1), swordsman(), Points::Drawn, encounter);
        fight.encounter.packs.clear();
        let mut events = Vec::new();
        let mut has_laid_ice = false;
        let mut has_used_its_base = false;
        for _ in 0..1800 {
            events.extend(fight.tick(IDLE));
            has_laid_ice |= !fight.hazards.ice.is_empty();
            has_used_its_base |= fight.foes[0].guard().is_some()
                || fight.hazards.bubbles.iter().any(|bubble| !bubble.spitter.is_runt());
        }
        assert!(has_laid_ice && has_used_its_base, "{base}");
        assert!(events.contains(&FightEvent::HornsLowered), "{base}");
        assert!(events.contains(&FightEvent::Warned(StrikeKind::Bomb)), "{base}");
        assert!(fight.foes.iter().any(|foe| foe.kind == FoeKind::Runt(base)), "{base}");
    }
}
