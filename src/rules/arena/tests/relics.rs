//! Each relic that acts in a fight, each family's bonus, and each curse. The Chart's other relics are
//! in `voyage/tests/relics.rs`.

use super::*;
use crate::rules::captain::Captain;
use crate::rules::relic::{Family, Relic, WAKING};
use strum::VariantArray;

const DASH: Controls = Controls { dash: true, walk: Vec2::X, ..IDLE };
/// The might of these tests' swordsman: 4, an attack of 2, and 2 for the first level.
const MIGHT: u32 = 8;

fn holding(relics: &[Relic], dummies: &[[f32; 2]]) -> Fight {
    armed_and_holding([2, 2, 0, 0], relics, dummies)
}

fn armed_and_holding(stats: [i32; 4], relics: &[Relic], dummies: &[[f32; 2]]) -> Fight {
    let mut fight = open_stage(armed(WeaponKind::Sword, stats));
    for &relic in relics {
        fight.take(relic);
    }
    for &[x, y] in dummies {
        fight.add_dummy(x, y);
    }
    fight
}

fn sure_of_criticals(relic: Relic, dummies: &[[f32; 2]]) -> Fight {
    let mut stats = [2, 2, 0, 0];
    stats[crate::rules::warrior::Stat::Accuracy as usize] = SURE;
    armed_and_holding(stats, &[relic], dummies)
}

fn with_a_pet(relics: &[Relic], dummies: &[[f32; 2]]) -> Fight {
    let mut fight = holding(relics, dummies);
    fight.welcome(Recipe::new(Base::Undead));
    fight
}

fn acts(events: &[FightEvent], relic: Relic) -> usize {
    events.iter().filter(|&&event| event == FightEvent::RelicActed(relic)).count()
}

fn frozen(fight: &Fight) -> Vec<bool> {
    fight.foes.iter().map(Foe::is_frozen).collect()
}

fn critters(fight: &Fight) -> Vec<CritterKind> {
    fight.kit.critters.iter().map(|critter| critter.kind).collect()
}

impl Fight {
    /// As if so many blows had been struck before.
    fn strike_after(&mut self, blows: u32) -> Vec<FightEvent> {
        self.blows = blows;
        self.hero.reload = 0.0;
        self.tick(CLICK)
    }

    /// So many runts die on one spot, by nothing that any relic minds.
    fn slay(&mut self, count: u32, x: f32) -> Vec<FightEvent> {
        let mut events = Vec::new();
        for _ in 0..count {
            self.add_dummy(x, 0.0);
            self.wound(self.foes.len() - 1, AMPLE_HP, Cause::Hazard);
            events.extend(self.tick(IDLE));
        }
        events
    }

    /// Returns the hp that a mate's lunge costs.
    fn suffer_a_lunge(&mut self) -> u32 {
        let hp = self.warrior.hp();
        let mate = self.add_foe(FoeKind::Mate, Vec2::NEG_X * 30.0);
        mate.doing = Doing::Lunging { velocity: Vec2::X, ticks_left: 5 };
        self.tick(IDLE);
        self.foes.pop();
        hp - self.warrior.hp()
    }
}

#[test]
fn there_are_five_families_of_eight_with_one_curse_each() {
    for &family in Family::VARIANTS {
        let kin: Vec<&Relic> =
            Relic::VARIANTS.iter().filter(|relic| relic.family() == family).collect();
        assert_eq!(kin.len(), 8);
        assert_eq!(kin.iter().filter(|relic| relic.curse().is_some()).count(), 1);
    }
    assert_eq!(holding(&[], &[]).might(100), MIGHT);
}

#[test]
fn short_fuse_blows_up_whom_the_weapon_slays_and_no_other() {
    let mut fight = holding(&[Relic::ShortFuse], &[[140.0, 0.0], [200.0, 0.0]]);
    assert_eq!(acts(&fight.slay(1, -300.0), Relic::ShortFuse), 0);
    fight.foes[0].hp = 1;
    assert_eq!(wounds(&fight.tick(CLICK), Cause::Blast).len(), 1);
}

#[test]
fn keg_tail_leaves_a_keg_where_the_dash_began_which_spares_the_hero() {
    let mut fight = holding(&[Relic::KegTail], &[[-100.0, 0.0], [400.0, 100.0]]);
    fight.tick(DASH);
    assert_eq!(fight.kit.bombs[0].at, Vec2::ZERO);
    fight.put_hero_at(Vec2::ZERO);
    fight.run(60, IDLE);
    assert_eq!(fight.wounded(), [true, false]);
    assert!(!fight.is_hero_hurt());
}

#[test]
fn grapeshot_fans_out_with_every_fourth_blow() {
    let mut fight = holding(&[Relic::Grapeshot], &[[260.0, 0.0], [240.0, 130.0], [-200.0, 0.0]]);
    fight.strike_after(2);
    assert_eq!(fight.wounded(), [false; 3]);
    fight.strike_after(3);
    assert_eq!(fight.wounded(), [true, true, false]);
}

#[test]
fn the_swivel_gun_shells_the_thickest_crowd() {
    let mut fight = holding(&[Relic::SwivelGun], &[[-100.0, 0.0], [300.0, 0.0], [300.0, 50.0]]);
    fight.run(4 * 60, IDLE);
    assert_eq!(fight.wounded(), [false, true, true]);
}

#[test]
fn the_tinderbox_makes_a_critical_explode() {
    let dummies = [[140.0, 0.0], [230.0, 0.0]];
    assert_eq!(
        wounds(&sure_of_criticals(Relic::Tinderbox, &dummies).tick(CLICK), Cause::Blast).len(),
        2
    );
    assert!(wounds(&holding(&[Relic::Tinderbox], &dummies).tick(CLICK), Cause::Blast).is_empty());
}

#[test]
fn hot_coals_burn_those_who_are_close() {
    let mut fight = holding(&[Relic::HotCoals], &[[90.0, 0.0], [200.0, 0.0]]);
    fight.run(60, IDLE);
    assert!(fight.foes[0].is_burning());
    assert_eq!(fight.wounded(), [true, false]);
}

#[test]
fn the_last_word_answers_a_hurt() {
    let mut fight = holding(&[Relic::LastWord], &[[170.0, 0.0]]);
    fight.suffer_a_lunge();
    assert_eq!(wounds(&fight.run(60, IDLE), Cause::Blast), [3 * MIGHT]);
}

#[test]
fn the_devils_keg_makes_every_blow_explode_and_hits_hurt_more() {
    let mut fight =
        armed_and_holding([2, 0, 0, 0], &[Relic::DevilsKeg], &[[140.0, 0.0], [200.0, 0.0]]);
    assert_eq!(wounds(&fight.tick(CLICK), Cause::Blast).len(), 2);
    assert!(fight.suffer_a_lunge() > armed_and_holding([2, 0, 0, 0], &[], &[]).suffer_a_lunge());
}

#[test]
fn with_powder_awake_a_blast_runs_down_a_line_of_the_weak_and_ends() {
    let powder = [Relic::ShortFuse, Relic::KegTail, Relic::LastWord];
    let line: Vec<[f32; 2]> = (0..8).map(|place| [140.0 + 60.0 * place as f32, 0.0]).collect();
    let mut survivors = Vec::new();
    for held in [WAKING - 1, WAKING] {
        let mut fight = holding(&powder[..held], &line);
        for foe in &mut fight.foes {
            foe.hp = 4;
        }
        fight.tick(CLICK);
        survivors.push(fight.foes.len());
    }
    assert!(survivors[0] >= 4 && survivors[1] == 0, "{survivors:?}");
}

#[test]
fn the_copper_mast_smites_the_strongest() {
    let mut fight = holding(&[Relic::CopperMast], &[[100.0, 0.0], [-400.0, 0.0]]);
    fight.foes[0].hp -= 1;
    fight.foes[0].full_hp -= 1;
    assert_eq!(wounds(&fight.run(3 * 60, IDLE), Cause::Lightning), [2 * MIGHT]);
    assert_eq!(fight.wounded(), [false, true]);
}

#[test]
fn eel_skin_shocks_whom_a_dash_passes() {
    let mut fight = holding(&[Relic::EelSkin], &[[100.0, 80.0], [-300.0, 0.0]]);
    fight.run(30, IDLE);
    assert_eq!(fight.wounded(), [false, false]);
    fight.run(12, DASH);
    assert_eq!(fight.wounded(), [true, false]);
}

#[test]
fn wool_socks_spark_after_a_walk_and_not_while_standing() {
    let mut fight = holding(&[Relic::WoolSocks], &[[100.0, 100.0]]);
    assert_eq!(acts(&fight.run(300, IDLE), Relic::WoolSocks), 0);
    let mut events = fight.run(75, Controls { walk: Vec2::X, ..IDLE });
    events.extend(fight.run(75, Controls { walk: Vec2::NEG_X, ..IDLE }));
    assert_eq!(wounds(&events, Cause::Lightning).len(), 1);
}

#[test]
fn the_storm_jar_throws_every_sixth_doubloon() {
    let mut fight = holding(&[Relic::StormJar], &[[-250.0, 0.0]]);
    fight.slay(13, 60.0);
    assert_eq!(wounds(&fight.run(60, IDLE), Cause::Lightning).len(), 2);
}

#[test]
fn the_weathervane_shocks_one_behind() {
    let mut fight = holding(&[Relic::Weathervane], &[[200.0, 0.0], [-220.0, 0.0]]);
    fight.tick(CLICK);
    assert_eq!(fight.wounded(), [false, true]);
}

#[test]
fn the_ghost_light_shocks_whom_it_passes() {
    let mut fight = holding(&[Relic::GhostLight], &[[120.0, 0.0], [-300.0, 0.0]]);
    fight.run(3 * 60, IDLE);
    assert_eq!(fight.wounded(), [true, false]);
}

#[test]
fn the_lightning_rod_puts_a_runt_off_its_attack() {
    let mut fight = holding(&[Relic::LightningRod], &[[150.0, 0.0], [-100.0, 0.0]]);
    fight.foes[0].doing =
        Doing::WindingUp { to: Vec2::ZERO, age: 0, ticks: 100, attack: Attack::Lunge };
    fight.run(42, IDLE);
    assert_eq!(fight.wounded(), [true, false]);
    assert!(fight.foes[0].threat().is_none());
}

#[test]
fn the_live_wire_jumps_twice_and_four_times_with_spark_awake_and_slows_the_dash() {
    let spark = [Relic::LiveWire, Relic::EelSkin, Relic::StormJar];
    let line: Vec<[f32; 2]> = (0..6).map(|place| [120.0 + 90.0 * place as f32, 0.0]).collect();
    for (held, jumps) in [(1, 2), (WAKING, 4)] {
        assert_eq!(
            wounds(&holding(&spark[..held], &line).tick(CLICK), Cause::Lightning).len(),
            jumps
        );
    }
    let dashes =
        |relics| count(&holding(relics, &[]).run(530, DASH), |event| *event == FightEvent::Dashed);
    assert_eq!([dashes(&[]), dashes(&[Relic::LiveWire])], [6, 3]);
}

#[test]
fn the_anchor_strikes_all_round_at_its_distance() {
    let mut fight = holding(&[Relic::AnchorChain], &[[112.0, 0.0], [0.0, -112.0], [-250.0, 0.0]]);
    fight.run(90, IDLE);
    assert_eq!(fight.wounded(), [true, true, false]);
}

#[test]
fn the_undertow_drags_foes_towards_a_critical() {
    let mut fight = sure_of_criticals(Relic::Undertow, &[[140.0, 0.0], [140.0, 140.0]]);
    fight.tick(CLICK);
    assert!(fight.foes[1].shove.y < 0.0 && fight.foes[1].is_chilled());
}

#[test]
fn at_half_hp_the_pearl_takes_a_hit_and_grows_back() {
    let mut fight = holding(&[Relic::Pearl], &[]);
    assert!(fight.suffer_a_lunge() > 0);
    fight.run(60, IDLE);
    fight.warrior.take_damage(fight.warrior.hp() - fight.warrior.max_hp() / 2);
    assert_eq!(fight.suffer_a_lunge(), 0);
    assert_eq!(acts(&fight.run(60, IDLE), Relic::Pearl), 1);
    assert!(fight.suffer_a_lunge() > 0);
    fight.run(60 * 60, IDLE);
    assert_eq!(fight.suffer_a_lunge(), 0);
}

#[test]
fn the_conch_sweeps_foes_away() {
    let mut fight = holding(&[Relic::Conch], &[[-100.0, 0.0]]);
    fight.run(5 * 60 + 10, IDLE);
    assert!(fight.foes[0].position().x < -140.0 && fight.wounded()[0]);
}

#[test]
fn ice_skates_freeze_whom_a_dash_passes() {
    let mut fight = holding(&[Relic::IceSkates], &[[110.0, 70.0], [110.0, -200.0]]);
    fight.run(12, DASH);
    assert_eq!(frozen(&fight), [true, false]);
}

#[test]
fn the_harpoon_freezes_a_line_with_every_fourth_blow() {
    let mut fight = holding(&[Relic::Harpoon], &[[250.0, 0.0], [480.0, 0.0], [250.0, 90.0]]);
    fight.strike_after(4);
    assert_eq!(frozen(&fight), [false; 3]);
    fight.strike_after(5);
    assert_eq!(frozen(&fight), [true, true, false]);
}

#[test]
fn the_snow_globe_freezes_round_every_tenth_of_the_slain() {
    let mut fight = holding(&[Relic::SnowGlobe], &[[300.0, 100.0]]);
    fight.slay(9, 300.0);
    assert_eq!(frozen(&fight), [false]);
    fight.slay(1, 300.0);
    assert_eq!(frozen(&fight), [true]);
}

#[test]
fn the_drowned_crown_freezes_with_every_third_blow_and_costs_a_heart() {
    let mut fight = holding(&[Relic::DrownedCrown], &[[100.0, 0.0]]);
    assert_eq!(fight.warrior.max_hp(), AMPLE_HP - 10);
    fight.strike_after(1);
    assert_eq!(frozen(&fight), [false]);
    fight.strike_after(2);
    assert_eq!(frozen(&fight), [true]);
}

#[test]
fn with_the_deep_awake_the_frozen_shatter_as_they_die() {
    let deep = [Relic::Pearl, Relic::Undertow, Relic::IceSkates];
    for held in [WAKING - 1, WAKING] {
        let mut fight = holding(&deep[..held], &[[300.0, 0.0], [360.0, 0.0]]);
        fight.foes[0].freeze(60);
        fight.wound(0, AMPLE_HP, Cause::Hazard);
        fight.tick(IDLE);
        assert_eq!(fight.wounded(), [held == WAKING]);
    }
}

#[test]
fn the_whistle_has_the_pet_pounce() {
    let mut fight = with_a_pet(&[Relic::Whistle], &[[0.0, -250.0]]);
    fight.tick(DASH);
    assert!(fight.pets.on_deck[0].body.position.y < -200.0);
    assert_eq!(fight.wounded(), [true]);
}

#[test]
fn the_egg_hatches_a_friend_who_bites_and_then_leaves() {
    let mut fight = holding(&[Relic::Egg], &[[300.0, 150.0]]);
    fight.slay(14, 300.0);
    assert_eq!(critters(&fight), []);
    fight.slay(1, 300.0);
    assert_eq!(critters(&fight), [CritterKind::Hatchling]);
    fight.run(10 * 60, IDLE);
    assert_eq!((fight.wounded(), critters(&fight)), (vec![true], vec![]));
}

#[test]
fn raw_meat_heals_for_a_mate_and_not_for_a_runt() {
    let mut fight = holding(&[Relic::RawMeat], &[]);
    fight.warrior.take_damage(9);
    fight.slay(1, 300.0);
    fight.add_foe(FoeKind::Mate, Vec2::X * 300.0);
    fight.wound(0, AMPLE_HP, Cause::Hazard);
    fight.tick(IDLE);
    assert_eq!(fight.warrior.hp(), AMPLE_HP - 7);
}

#[test]
fn the_parrot_stays_and_pecks_but_not_for_a_captain_who_only_stands() {
    let mut fight = holding(&[Relic::Parrot], &[[200.0, 0.0]]);
    assert!(wounds(&fight.run(3 * 60, IDLE), Cause::Pet).len() >= 3);
    assert!(wounds(&fight.run(60 * 60, IDLE), Cause::Pet).is_empty());
    assert_eq!(critters(&fight), [CritterKind::Parrot]);
}

#[test]
fn the_spiked_collar_cuts_those_beside_the_pet() {
    let mut fight = with_a_pet(&[Relic::SpikedCollar], &[[-120.0, 24.0]]);
    assert_eq!(acts(&fight.run(60, IDLE), Relic::SpikedCollar), 2);
}

#[test]
fn cheese_lets_out_two_rats_at_a_dash() {
    let mut fight = holding(&[Relic::Cheese], &[[0.0, 200.0]]);
    fight.tick(DASH);
    assert_eq!(critters(&fight), [CritterKind::Rat; 2]);
    fight.run(60, IDLE);
    assert_eq!(fight.wounded(), [true]);
}

#[test]
fn the_dinner_bell_brings_gulls_to_a_pack() {
    let mut fight = holding(&[Relic::DinnerBell], &[]);
    fight.encounter.crowd = 1;
    let events = fight.run(150, IDLE);
    assert_eq!(critters(&fight), [CritterKind::Gull; 3]);
    assert!(!wounds(&events, Cause::Pet).is_empty());
}

#[test]
fn the_full_moon_doubles_the_pet_and_weakens_the_blow() {
    let first = |relics, controls, cause| {
        wounds(&with_a_pet(relics, &[[90.0, 0.0]]).run(120, controls), cause)[0]
    };
    let moon = [Relic::FullMoon];
    assert!(first(&moon, IDLE, Cause::Pet).abs_diff(2 * first(&[], IDLE, Cause::Pet)) <= 1);
    assert!(first(&moon, CLICK, Cause::Blow) < first(&[], CLICK, Cause::Blow));
}

#[test]
fn the_spyglass_acts_at_every_sixtieth_of_the_slain() {
    let mut fight = holding(&[Relic::Spyglass], &[]);
    assert_eq!(acts(&fight.slay(39, 300.0), Relic::Spyglass), 0);
    assert_eq!(acts(&fight.slay(1, 300.0), Relic::Spyglass), 1);
}

#[test]
fn the_lodestone_draws_doubloons_from_afar_through_foes() {
    let mut fight = holding(&[Relic::Lodestone], &[[250.0, 0.0]]);
    fight.slay(1, 500.0);
    fight.run(90, IDLE);
    assert_eq!((fight.loot.doubloons, fight.wounded()), (1, vec![true]));
}

#[test]
fn a_grudge_strengthens_a_blow_and_the_tamer_strikes_more_weakly() {
    let blow = |captain, grudge| Kit::new(captain, Default::default(), grudge).blow(20);
    assert_eq!(
        [blow(Captain::Skipper, 0), blow(Captain::Skipper, 50), blow(Captain::Tamer, 0)],
        [20, 30, 17]
    );
}

#[test]
fn the_ghosts_dash_strikes_and_comes_back_sooner_after_a_kill() {
    for (hp, dashes) in [(AMPLE_HP, 1), (1, 2)] {
        let mut fight = holding(&[], &[[80.0, 50.0]]);
        fight.kit.captain = Captain::Ghost;
        fight.foes[0].hp = hp;
        let events = fight.run(60, DASH);
        assert!(!wounds(&events, Cause::Haunting).is_empty());
        assert_eq!(count(&events, |event| *event == FightEvent::Dashed), dashes);
    }
}
