//! What holds in every fight, from its start to its end.

use super::*;
use crate::rules::captain::Captain;
use crate::rules::relic::Relic;
use proptest::prelude::*;
use strum::{IntoEnumIterator, VariantArray};

/// The least time from when a danger is shown to when it can hurt.
const LEAST_WARNING: u32 = 36;
/// A bubble is its own warning, from this far.
const BUBBLE_IN_SIGHT: f32 = 200.0;

fn venues() -> Vec<Venue> {
    let bosses = BossKind::VARIANTS.iter().copied().map(Venue::Boss);
    ShipKind::iter().map(Venue::Ship).chain(bosses).collect()
}

pub(super) fn hunt(fight: &Fight) -> Controls {
    let here = fight.hero.body.position;
    let quarry = fight.foes.iter().find(|foe| foe.is_within_reach()).map_or(here, Foe::position);
    Controls { walk: quarry - here, aim: fight.aim_assist().unwrap_or(quarry), ..HOLD }
}

#[test]
fn a_won_fight_has_given_experience_and_doubloons_for_the_whole_crew() {
    let monster = recipe(Base::Beast, &[Ability::Fire, Ability::Flying]);
    let encounter = Encounter::practice(Venue::Ship(ShipKind::Cruiser), monster, 120);
    let mut fight = Fight::new(Seed(1), swordsman(), Points::Chosen, encounter);
    let mut events = Vec::new();
    while fight.outcome().is_none() {
        assert_eq!(fight.crew(), 120);
        assert!(fight.ticks < LONGEST_TEST);
        events.extend(fight.tick(hunt(&fight)));
    }
    assert_eq!(events.last(), Some(&FightEvent::Over(Outcome::Won)));
    assert_eq!(fight.warrior.experience(), 117 * 5 + 3 * 4 * (12 + 10));
    assert_eq!(fight.loot.doubloons, 117 + 3 * 6);
    assert_eq!(fight.warrior.unplaced_points(), 2);
}

#[test]
fn at_no_hp_the_fight_is_lost_and_stays_as_it_is() {
    let mut fight = open_stage(swordsman());
    fight.add_foe(FoeKind::Mate, vec2(100.0, 0.0));
    fight.warrior.take_damage(AMPLE_HP - 1);
    assert_eq!(fight.run(200, IDLE).last(), Some(&FightEvent::Over(Outcome::Lost)));
    let ended = fight.clone();
    assert_eq!(fight.run(60, HOLD), []);
    assert_eq!(fight, ended);
}

#[test]
fn a_hundred_enchantments_against_a_hundred_abilities_end_and_leave_most_of_the_deck_clear() {
    let enchantments: Vec<Enchantment> = Enchantment::iter().cycle().take(100).collect();
    for (venue, weapon) in venues().into_iter().zip(WeaponKind::iter().cycle()) {
        let warrior = enchanted(armed(weapon, [0, 2000, 0, 0]), &enchantments);
        let monster = recipe(Base::Alien, &Ability::VARIANTS.repeat(13)[..100]);
        let encounter = Encounter::practice(venue, monster.clone(), 200).with_pet(monster);
        let mut fight = Fight::new(Seed(1), warrior, Points::Drawn, encounter);
        let hull = fight.plan().hull;
        while fight.outcome().is_none() {
            fight.tick(hunt(&fight));
            let covered: f32 =
                fight.hazards.patches().map(|patch| 3.15 * patch.radius * patch.radius).sum();
            assert!(covered < hull.length * hull.beam / 2.0, "{venue:?}");
            assert!(fight.ticks < 120 * 60 && fight.is_possible(), "{venue:?}");
        }
    }
}

/// Whether the hero stands on ground that a player would see is dangerous.
fn is_on_marked_ground(fight: &Fight) -> bool {
    let here = fight.hero.body.position;
    let margin = 2.0 * fight.hero.body.radius;
    let is_threatening =
        |foe: &Foe| foe.threat().is_some_and(|threat| threat.lane.distance_to(here) < margin);
    fight.foes.iter().any(is_threatening)
        || fight.hazards.strikes.iter().any(|strike| strike.area.distance_to(here) < margin)
        || fight.hazards.bubbles.iter().any(|bubble| bubble.touches(here, BUBBLE_IN_SIGHT))
        || fight.hazards.patches().any(|patch| patch.covers(here))
}

#[test]
fn nothing_hurts_a_hero_who_stands_on_ground_that_was_not_marked_in_good_time() {
    for (venue, base) in venues().into_iter().zip(Base::VARIANTS.iter().cycle()) {
        let encounter = Encounter::practice(venue, recipe(*base, Ability::VARIANTS), 60);
        let mut fight = Fight::new(Seed(2), swordsman(), Points::Drawn, encounter);
        let mut was_marked = Vec::new();
        let mut hurts = 0;
        for _ in 0..3000 {
            let aim = fight.aim_assist();
            let events =
                fight.tick(Controls { aim: aim.unwrap_or(Vec2::X), hold: aim.is_some(), ..IDLE });
            was_marked.push(is_on_marked_ground(&fight));
            if count(&events, |event| matches!(event, FightEvent::Hurt { .. })) > 0 {
                hurts += 1;
                let earlier = was_marked.iter().rev().skip(LEAST_WARNING as usize - 1);
                assert!(earlier.take(120).any(|&was| was), "{venue:?} at {}", fight.ticks);
            }
        }
        assert!(hurts > 0, "{venue:?}");
    }
}

#[test]
fn a_lunge_keeps_to_the_lane_that_it_showed_beside_rails_and_obstacles_too() {
    for venue in venues() {
        let encounter = Encounter::practice(venue, Recipe::new(Base::Beast), 120);
        let mut fight =
            Fight::new(Seed(3), armed(WeaponKind::Hands, [0, 200, 0, 0]), Points::Drawn, encounter);
        let mut lanes = std::collections::BTreeMap::new();
        let mut ticks_of_lunging = 0;
        for tick in 0..4000 {
            let walk = crate::rules::geometry::heading((tick / 200) as f32 * 2.4);
            fight.tick(Controls { walk, ..IDLE });
            for foe in &fight.foes {
                if let Some(threat) = foe.threat() {
                    lanes.insert(foe.number, threat.lane);
                } else if foe.is_lunging() {
                    let at = foe.position();
                    assert!(
                        lanes[&foe.number].nearest_to(at).distance(at) < 16.0,
                        "{venue:?} at {tick}"
                    );
                    ticks_of_lunging += 1;
                }
            }
        }
        assert!(ticks_of_lunging > 0, "{venue:?}");
    }
}

fn stored_and_read(fight: &Fight) -> Fight {
    serde_json::from_str(&serde_json::json!(fight).to_string()).unwrap()
}

proptest! {
    #![proptest_config(crate::rules::seeded(32))]

    #[test]
    fn any_fight_is_one_that_a_save_takes_and_goes_on_the_same_from_there(
        seed: u64,
        venue in prop::sample::select(venues()),
        base in prop::sample::select(Base::VARIANTS),
        pet in prop::sample::select(Base::VARIANTS),
        weapon in prop::sample::select(WeaponKind::iter().collect::<Vec<_>>()),
        enchantments in prop::sample::subsequence(Enchantment::iter().collect::<Vec<_>>(), 0..=7),
        relics in prop::sample::subsequence(Relic::VARIANTS, 0..=40),
        captain in prop::sample::select(Captain::VARIANTS),
        moves in prop::collection::vec((-1..=1, -1..=1, any::<bool>(), any::<bool>()), 30),
    ) {
        let encounter = Encounter::practice(venue, recipe(base, Ability::VARIANTS), 200)
            .with_pet(recipe(pet, Ability::VARIANTS));
        let warrior = enchanted(armed(weapon, [2; 4]), &enchantments);
        let mut fight = Fight::new(Seed(seed), warrior, Points::Drawn, encounter);
        fight.kit.captain = captain;
        for relic in relics {
            fight.take(relic);
        }
        for (right, down, hold, dash) in moves {
            let mut reopened = stored_and_read(&fight);
            for _ in 0..70 {
                let controls = Controls { walk: vec2(right as f32, down as f32), hold, dash, ..hunt(&fight) };
                prop_assert_eq!(fight.tick(controls), reopened.tick(controls));
                prop_assert!(fight.is_possible() && fight.triggers.is_empty());
                reopened = if fight.ticks.is_multiple_of(23) { stored_and_read(&fight) } else { reopened };
            }
            prop_assert_eq!(&fight, &reopened);
        }
    }
}
