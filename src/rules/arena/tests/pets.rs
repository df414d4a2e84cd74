//! What a pet of each base and each ability does, and what no pet may do.

use super::*;
use crate::rules::arena::decks::DeckHazard;
use crate::rules::geometry::{Capsule, heading};
use Ability::{Bombs, Fire, Flying, Frost, Horns, Lasers, Poison, Twin};
use Base::{Alien, Beast, Crab, Jelly, Undead};
use serde_json::json;
use strum::{IntoEnumIterator, VariantArray};

/// Long enough for each ability to have had its turn, and for what it set going to land.
const A_ROUND: u32 = 290;

fn with_pet(base: Base, abilities: &[Ability]) -> Fight {
    let mut fight = open_stage(swordsman());
    fight.encounter.pets.push(recipe(base, abilities));
    fight.call_pets();
    fight
}

impl Fight {
    /// The hero shuffles on the spot, which keeps pets awake, and strikes no blow.
    fn shuffle(&mut self, ticks: u32) -> Vec<FightEvent> {
        let mut events = Vec::new();
        for _ in 0..ticks {
            let walk = if self.ticks.is_multiple_of(2) { Vec2::Y } else { Vec2::NEG_Y };
            events.extend(self.tick(Controls { walk, ..IDLE }));
        }
        events
    }

    fn shuffle_until(&mut self, is_wanted: fn(&Trick) -> bool) -> Vec<FightEvent> {
        for _ in 0..A_ROUND {
            let events = self.shuffle(1);
            if events.iter().any(|event| matches!(event, FightEvent::PetDid(it) if is_wanted(it))) {
                return events;
            }
        }
        panic!("the pet did no such thing");
    }

    fn add_dummies(&mut self, places: &[[f32; 2]]) {
        for &[x, y] in places {
            self.add_dummy(x, y);
        }
    }

    fn pets_place(&self) -> Vec2 {
        self.pets.on_deck[0].body.position
    }
}

#[test]
fn a_pet_keeps_up_with_the_hero_on_every_deck() {
    for ship in ShipKind::iter() {
        let mut fight = stage(DeckKind::of(ship), swordsman(), Recipe::new(Undead));
        fight.encounter.pets.push(Recipe::new(Jelly));
        fight.call_pets();
        for walk in [Vec2::X, Vec2::NEG_X, Vec2::ONE, Vec2::NEG_ONE] {
            fight.run(200, Controls { walk, ..IDLE });
            fight.shuffle(120);
            assert!(fight.pets_place().distance(fight.hero.body.position) < 130.0, "{ship}");
        }
    }
}

#[test]
fn an_alien_zaps_two_from_afar() {
    let mut fight = with_pet(Alien, &[]);
    fight.add_dummies(&[[-220.0, 0.0], [-290.0, 0.0], [-360.0, 0.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Zapped { .. }));
    assert_eq!(fight.wounded(), [true, true, false]);
    assert!(fight.foes[0].distance_to(fight.pets_place()) > 100.0);
}

#[test]
fn a_beast_stomps_on_all_around_it() {
    let mut fight = with_pet(Beast, &[]);
    fight.add_dummies(&[[-115.0, 24.0], [-70.0, 100.0], [-70.0, -50.0], [200.0, 0.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Stomped(_)));
    assert_eq!(fight.wounded(), [true, true, true, false]);
}

#[test]
fn an_undead_slashes_only_those_in_front_of_it() {
    let mut fight = with_pet(Undead, &[]);
    fight.add_dummies(&[[-120.0, 24.0], [-135.0, 62.0], [-70.0, -50.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Slashed { .. }));
    assert_eq!(fight.wounded(), [true, true, false]);
}

#[test]
fn a_crab_passes_a_nearer_foe_to_pinch_one_that_attacks_and_so_stops_it() {
    let mut fight = with_pet(Crab, &[]);
    fight.add_dummy(-150.0, 24.0);
    fight.add_dummy(-20.0, -90.0).doing =
        Doing::WindingUp { to: Vec2::ZERO, age: 0, ticks: 36, attack: Attack::Lunge };
    fight.shuffle_until(|trick| matches!(trick, Trick::Pinched { .. }));
    assert_eq!(fight.wounded(), [false, true]);
    assert!(fight.foes[1].threat().is_none() && !fight.is_hero_hurt());
}

#[test]
fn a_jellys_bubble_and_a_bomb_do_nothing_until_they_land_among_the_foes() {
    let mut fight = with_pet(Jelly, &[]);
    fight.add_dummies(&[[-220.0, 0.0], [-265.0, 0.0]]);
    fight.shuffle_until(|trick| *trick == Trick::Threw(ThrowKind::Bubble));
    assert_eq!(fight.wounded(), [false, false]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Landed(ThrowKind::Bubble, _)));
    assert_eq!(fight.wounded(), [true, true]);

    let mut fight = with_pet(Alien, &[Bombs]);
    fight.add_dummies(&[[-220.0, 0.0], [-265.0, 0.0], [-245.0, 50.0], [-245.0, -50.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Landed(ThrowKind::Bomb, _)));
    assert_eq!(fight.wounded(), [true; 4]);
}

#[test]
fn fire_sets_foes_alight_and_they_burn_with_no_fire_on_the_weapon() {
    let mut fight = with_pet(Alien, &[Fire]);
    fight.add_dummies(&[[-220.0, 24.0], [-270.0, 24.0], [200.0, 0.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Breathed(_)));
    let burning: Vec<bool> = fight.foes.iter().map(Foe::is_burning).collect();
    assert_eq!(burning, [true, true, false]);
    assert!(wounds(&fight.shuffle(180), Cause::Burning).len() >= 6);
}

#[test]
fn flying_swoops_across_the_deck_and_wounds_each_in_its_way_once() {
    let mut fight = with_pet(Alien, &[Flying]);
    fight.add_dummies(&[[90.0, 24.0], [250.0, 24.0], [390.0, 24.0]]);
    fight.shuffle_until(|trick| *trick == Trick::SetOff(RushKind::Swoop));
    assert_eq!(wounds(&fight.shuffle(35), Cause::Pet).len(), 3);
    assert!(fight.pets_place().x > 390.0);
}

#[test]
fn lasers_go_through_a_whole_line() {
    let mut fight = with_pet(Jelly, &[Lasers]);
    fight.add_dummies(&[[90.0, 24.0], [300.0, 24.0], [450.0, 24.0], [450.0, 120.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Beamed(_)));
    assert_eq!(fight.wounded(), [true, true, true, false]);
}

#[test]
fn poison_leaves_fumes_that_go_on_choking_whoever_is_in_them() {
    let mut fight = with_pet(Crab, &[Poison]);
    fight.add_dummy(-150.0, 0.0);
    fight.pets.on_deck[0].reload = A_ROUND;
    fight.shuffle_until(|trick| *trick == Trick::Fumed);
    assert!(wounds(&fight.shuffle(175), Cause::Pet).len() >= 4);
    assert_eq!(fight.hazards, Hazards::default());
}

#[test]
fn frost_freezes_a_foe_and_its_neighbours() {
    let mut fight = with_pet(Alien, &[Frost]);
    fight.add_dummies(&[[-220.0, 0.0], [-265.0, 0.0], [200.0, 0.0]]);
    fight.shuffle_until(|trick| matches!(trick, Trick::Frosted(_)));
    let frozen: Vec<bool> = fight.foes.iter().map(Foe::is_frozen).collect();
    assert_eq!(frozen, [true, true, false]);
}

#[test]
fn horns_bowl_a_runt_overboard_even_over_a_rail_but_never_a_mate() {
    for (kind, is_tossed) in [(FoeKind::Runt(Undead), true), (FoeKind::Mate, false)] {
        let mut fight = with_pet(Alien, &[Horns]);
        fight.add_dummy(-220.0, 30.0).kind = kind;
        let events = fight.shuffle_until(|trick| matches!(trick, Trick::Butted { .. }));
        let splashes =
            count(&events, |it| matches!(it, FightEvent::Slain { is_overboard: true, .. }));
        assert_eq!(splashes, usize::from(is_tossed));
        assert_eq!(fight.foes.is_empty(), is_tossed);
    }
}

/// What a pet deals in half a minute, to a pack that is put back as it was after each round.
fn damage_of(base: Base, abilities: &[Ability]) -> u32 {
    let mut fight = with_pet(base, abilities);
    let mut damage = 0;
    for _ in 0..6 {
        fight.foes.clear();
        for place in 0..8 {
            let at = heading(2.4 * place as f32) * 26.0 * (place as f32).sqrt();
            fight.add_dummy(at.x - 170.0, at.y);
        }
        let events = fight.shuffle(A_ROUND);
        for cause in [Cause::Pet, Cause::Burning] {
            damage += wounds(&events, cause).iter().sum::<u32>();
        }
    }
    damage
}

#[test]
fn twin_makes_two_pets_that_stand_apart_and_outdo_one() {
    let mut fight = with_pet(Alien, &[Twin, Twin]);
    fight.shuffle(60);
    let [one, other] = fight.pets.on_deck[..] else { panic!("there are not two") };
    assert!(one.body.position.distance(other.body.position) > 50.0);
    assert!(damage_of(Alien, &[Twin]) > 2 * damage_of(Alien, &[]));
}

#[test]
fn each_ability_and_each_repeat_makes_any_pet_stronger() {
    for &base in Base::VARIANTS {
        for &ability in Ability::VARIANTS {
            let [none, one, three] =
                [0, 1, 3].map(|repeats| damage_of(base, &vec![ability; repeats]));
            assert!(none < one && one < three, "{base} with {ability}: {none}, {one}, {three}");
        }
    }
}

#[test]
fn a_pets_kills_count_and_pay_but_it_wears_no_weapon_and_lights_no_keg() {
    let mut fight = stage(DeckKind::Cruiser, swordsman(), Recipe::new(Undead));
    fight.encounter.pets.push(recipe(Beast, Ability::VARIANTS));
    fight.call_pets();
    let DeckHazard::Kegs(&[keg, ..]) = fight.plan().hazard else { panic!("no kegs") };
    fight.put_hero_at(fight.plan().free_place(keg + Vec2::X * 50.0, 16.0));
    let weapon = fight.warrior.weapon().clone();
    for _ in 0..5 {
        fight.add_dummy(keg.x, keg.y).hp = 5;
        fight.shuffle(A_ROUND);
    }
    assert_eq!(fight.slain, 5);
    assert_eq!(fight.loot.doubloons + fight.loot.on_deck.len() as u32, 5);
    assert_eq!(fight.warrior.weapon(), &weapon);
    assert_eq!(fight.hazards, Hazards::default());
    assert!(!fight.is_hero_hurt());
}

#[test]
fn a_pet_dozes_while_the_hero_stands_still_and_wakes_at_a_step() {
    let mut fight = with_pet(Alien, &[Lasers]);
    fight.run(180, IDLE);
    fight.add_dummy(-200.0, 0.0);
    assert_eq!(fight.run(600, IDLE), []);
    fight.shuffle(1);
    assert_eq!(fight.wounded(), [true]);
}

#[test]
fn a_hero_who_stands_still_with_automatic_aim_loses_even_with_a_pet_of_five_abilities() {
    for (ship, &base) in ShipKind::iter().zip(Base::VARIANTS) {
        let encounter = Encounter::practice(Venue::Ship(ship), recipe(base, &[Fire]), 200)
            .with_pet(recipe(base, &[Fire, Lasers, Frost, Bombs, Twin]));
        let warrior = Warrior::usual(Name::default(), WeaponKind::Sword);
        let mut fight = Fight::new(Seed(1), warrior, Points::Drawn, encounter);
        while fight.outcome().is_none() {
            assert!(fight.ticks < LONGEST_TEST);
            let aim = fight.aim_assist();
            fight.tick(Controls { aim: aim.unwrap_or(Vec2::X), hold: aim.is_some(), ..IDLE });
        }
        assert_eq!(fight.outcome(), Some(Outcome::Lost), "{base}");
    }
}

#[test]
fn two_pets_of_a_hundred_abilities_do_no_more_than_a_dozen_things_a_second() {
    let abilities = &Ability::VARIANTS.repeat(13)[..100];
    let mut fight = open_stage(swordsman());
    fight.encounter.pets = vec![recipe(Beast, abilities); 2];
    fight.call_pets();
    let mut tricks = 0;
    for _ in 0..40 {
        fight.add_dummy(-200.0, 0.0).kind = FoeKind::Mate;
        tricks += count(&fight.shuffle(60), |event| matches!(event, FightEvent::PetDid(_)));
        fight.foes.clear();
    }
    assert!((40..=12 * 40).contains(&tricks), "{tricks}");
}

#[test]
fn a_fourth_pet_stays_behind() {
    let mut encounter = open_stage(swordsman()).encounter;
    for &base in Base::VARIANTS {
        encounter = encounter.with_pet(Recipe::new(base));
    }
    assert_eq!(encounter.pets, Base::MENU.map(Recipe::new));
}

#[test]
fn a_save_with_an_impossible_pet_claw_bubble_or_ice_is_refused() {
    let mut fight = with_pet(Jelly, &[Poison, Flying]);
    fight.encounter.crowd = 1;
    fight.add_foe(FoeKind::Runt(Crab), vec2(-200.0, 0.0));
    fight.shuffle(2);
    fight.foes[0].spit(Vec2::ZERO, 1, &mut fight.hazards.bubbles);
    fight.hazards.lay_ice(Vec2::ZERO, 50.0, 100);
    fight.hazards.lob_bomb(Vec2::X, Capsule::round(Vec2::ZERO, 50.0));
    fight.pets.fumes = fight.hazards.ice.clone();
    assert!(fight.is_possible());
    for (place, value) in [
        ("/encounter/pets", json!([])),
        ("/encounter/pets", json!(vec![Recipe::new(Crab); 4])),
        ("/pets/on_deck/0/recipe", json!(1)),
        ("/pets/on_deck/0/age", json!(u32::MAX)),
        ("/pets/on_deck/0/reload", json!(u32::MAX)),
        ("/pets/on_deck/0/body/position", json!([1e9, 0])),
        ("/pets/on_deck/0/rush", json!({ "kind": "butt", "way": [1, 0], "ticks_left": 0 })),
        ("/pets/throws/0/age", json!(u32::MAX)),
        ("/pets/fumes/0/radius", json!(1e9)),
        ("/pets/idle_ticks", json!(u32::MAX)),
        ("/foes/0/claw/way", json!([0, 0])),
        ("/foes/0/claw/blocks_left", json!(u32::MAX)),
        ("/hazards/bubbles/0/age", json!(u32::MAX)),
        ("/hazards/ice/0/radius", json!(1e9)),
        ("/hazards/strikes/0/thrower", json!([1e9, 0])),
    ] {
        let mut stored = json!(fight);
        *stored.pointer_mut(place).expect(place) = value;
        let reopened: Fight = serde_json::from_str(&stored.to_string()).unwrap();
        assert!(!reopened.is_possible(), "{place}");
    }
}

#[test]
fn the_danger_shown_falls_with_each_ability_of_the_pets() {
    let warrior = Warrior::usual(Name::default(), WeaponKind::Sword);
    let alone = Encounter::practice(Venue::Ship(ShipKind::Cruiser), recipe(Beast, &[Twin]), 200);
    let mut peril = Odds::of(&warrior, &alone).peril;
    for abilities in 0..=3 {
        let helped = alone.clone().with_pet(recipe(Crab, &Ability::VARIANTS[..abilities]));
        let lower = Odds::of(&warrior, &helped).peril;
        assert!(lower < peril, "{abilities}");
        peril = lower;
    }
}

#[test]
fn a_gauge_fills_as_the_peril_grows_and_ends_in_the_colour_of_its_danger() {
    let mut filled = 1;
    for percent in 0..400 {
        let odds = Odds { hits_to_die: 5, peril: percent as f32 / 100.0 };
        assert!(odds.notches() >= filled);
        filled = odds.notches();
        assert_eq!(Danger::at_notch(filled - 1), odds.danger());
    }
    assert_eq!(filled, NOTCHES);
}
