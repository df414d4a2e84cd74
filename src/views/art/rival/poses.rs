//! How the rival holds itself in each mood. Lengths are in the sprites' units, and angles are in
//! radians.

use super::Mood;
use crate::ui::Sprite;
use crate::ui::motion::sway;
use crate::ui::theme::{BRASS, CYAN, MIST, RED, TEAL, VIOLET, WHITE};
use macroquad::color::Color;
use macroquad::math::{Vec2, vec2};

/// A number that goes to and fro.
pub struct Swing {
    middle: f32,
    reach: f32,
    per_second: f32,
}

impl Swing {
    pub fn at(&self, time: f32) -> f32 {
        self.middle + self.reach * sway(time, self.per_second)
    }
}

const fn held(middle: f32) -> Swing {
    Swing { middle, reach: 0.0, per_second: 0.0 }
}

/// What one arm does, as if it were the arm on the right.
pub struct Gesture {
    pub hand: Sprite,
    /// From the neck.
    pub wrist: Vec2,
    pub lift: Swing,
    /// Outwards, from upright.
    pub lean: Swing,
}

/// What gives a mood away, apart from the pose.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    Cogs,
    Sparkles,
    Sweat,
    Boiling,
    Icicles,
    Smoke,
}

pub struct RivalPose {
    /// Of the rays behind it.
    pub light: Color,
    pub tint: Color,
    /// How far it is whitened, from 0 to 1.
    pub pallor: f32,
    pub slump: Swing,
    pub head_tilt: Swing,
    pub hat_lift: Swing,
    pub hat_tilt: Swing,
    pub eye: Sprite,
    /// Where the pupils are in the eyes, if they show.
    pub gaze: Option<Vec2>,
    pub brow_lift: Swing,
    /// How far the brows' inner ends are turned down.
    pub frown: f32,
    /// How much higher the brow on the right is.
    pub cocked_brow: f32,
    pub mouth: Sprite,
    /// At most 26, or the jaw comes off the mouth.
    pub jaw_drop: Swing,
    pub left: Gesture,
    pub right: Gesture,
    pub symptom: Option<Symptom>,
}

pub fn pose_of(mood: Mood) -> &'static RivalPose {
    match mood {
        Mood::Calm => &CALM,
        Mood::Thinking => &THINKING,
        Mood::Gloating => &GLOATING,
        Mood::Worried => &WORRIED,
        Mood::Furious => &FURIOUS,
        Mood::Frozen => &FROZEN,
        Mood::Beaten => &BEATEN,
    }
}

const RESTING_FIST: Gesture = Gesture {
    hand: Sprite::RivalFist,
    wrist: vec2(126.0, 84.0),
    lift: Swing { middle: 0.0, reach: 2.0, per_second: 0.4 },
    lean: held(-0.1),
};
const BECKONING: Gesture = Gesture {
    hand: Sprite::RivalHand,
    wrist: vec2(122.0, 42.0),
    lift: Swing { middle: 0.0, reach: 3.0, per_second: 0.4 },
    lean: Swing { middle: 0.1, reach: 0.08, per_second: 0.8 },
};
const SCRATCHING: Gesture = Gesture {
    hand: Sprite::RivalHand,
    wrist: vec2(128.0, -34.0),
    lift: Swing { middle: 0.0, reach: 4.0, per_second: 2.5 },
    lean: Swing { middle: -0.55, reach: 0.1, per_second: 2.5 },
};
const CHEERING: Gesture = Gesture {
    hand: Sprite::RivalHand,
    wrist: vec2(122.0, -4.0),
    lift: Swing { middle: 0.0, reach: 8.0, per_second: 3.0 },
    lean: Swing { middle: 0.05, reach: 0.12, per_second: 1.5 },
};
const PLEADING: Gesture = Gesture {
    hand: Sprite::RivalHand,
    wrist: vec2(114.0, 36.0),
    lift: Swing { middle: 0.0, reach: 1.5, per_second: 9.0 },
    lean: Swing { middle: -0.14, reach: 0.04, per_second: 7.0 },
};
const SHAKING_LOW: Gesture = Gesture {
    hand: Sprite::RivalFist,
    wrist: vec2(128.0, 20.0),
    lift: Swing { middle: 0.0, reach: 7.0, per_second: 5.0 },
    lean: Swing { middle: -0.05, reach: 0.08, per_second: 5.0 },
};
const SHAKING_HIGH: Gesture = Gesture {
    hand: Sprite::RivalFist,
    wrist: vec2(130.0, -8.0),
    lift: Swing { middle: 0.0, reach: -7.0, per_second: 5.0 },
    lean: Swing { middle: 0.05, reach: 0.08, per_second: 5.0 },
};
const STIFF: Gesture = Gesture {
    hand: Sprite::RivalHand,
    wrist: vec2(122.0, 22.0),
    lift: held(0.0),
    lean: held(0.08),
};
const SURRENDERING: Gesture = Gesture {
    hand: Sprite::RivalFlag,
    wrist: vec2(120.0, 34.0),
    lift: Swing { middle: 0.0, reach: 2.0, per_second: 0.7 },
    lean: Swing { middle: 0.0, reach: 0.09, per_second: 0.7 },
};

const FROSTED: Color = Color::from_hex(0xC8E6FF);
const SOOTY: Color = Color::from_hex(0xDCDCEC);

static CALM: RivalPose = RivalPose {
    light: TEAL,
    tint: WHITE,
    pallor: 0.0,
    slump: Swing { middle: 2.0, reach: 2.0, per_second: 0.4 },
    head_tilt: Swing { middle: 0.0, reach: 0.025, per_second: 0.2 },
    hat_lift: held(0.0),
    hat_tilt: Swing { middle: -0.03, reach: 0.015, per_second: 0.4 },
    eye: Sprite::RivalEyeSly,
    gaze: Some(vec2(-6.0, 4.0)),
    brow_lift: Swing { middle: 0.0, reach: 1.0, per_second: 0.4 },
    frown: 0.12,
    cocked_brow: 3.0,
    mouth: Sprite::RivalMouthGrin,
    jaw_drop: Swing { middle: 1.0, reach: 1.0, per_second: 0.4 },
    left: BECKONING,
    right: RESTING_FIST,
    symptom: None,
};

static THINKING: RivalPose = RivalPose {
    light: VIOLET,
    tint: WHITE,
    pallor: 0.0,
    slump: Swing { middle: 2.0, reach: 1.5, per_second: 0.4 },
    head_tilt: Swing { middle: 0.08, reach: 0.02, per_second: 0.3 },
    hat_lift: Swing { middle: 1.0, reach: 1.0, per_second: 2.5 },
    hat_tilt: held(-0.08),
    eye: Sprite::RivalEyeWide,
    gaze: Some(vec2(-7.0, -7.0)),
    brow_lift: Swing { middle: 3.0, reach: 1.5, per_second: 0.6 },
    frown: 0.05,
    cocked_brow: 9.0,
    mouth: Sprite::RivalMouthSnarl,
    jaw_drop: Swing { middle: 1.0, reach: 1.0, per_second: 1.0 },
    left: RESTING_FIST,
    right: SCRATCHING,
    symptom: Some(Symptom::Cogs),
};

static GLOATING: RivalPose = RivalPose {
    light: BRASS,
    tint: WHITE,
    pallor: 0.0,
    slump: Swing { middle: 0.0, reach: 3.0, per_second: 3.0 },
    head_tilt: Swing { middle: -0.06, reach: 0.04, per_second: 0.75 },
    hat_lift: Swing { middle: 4.0, reach: -5.0, per_second: 3.0 },
    hat_tilt: Swing { middle: 0.04, reach: 0.07, per_second: 1.5 },
    eye: Sprite::RivalEyeLaughing,
    gaze: None,
    brow_lift: Swing { middle: 7.0, reach: 2.0, per_second: 3.0 },
    frown: -0.14,
    cocked_brow: 0.0,
    mouth: Sprite::RivalMouthGrin,
    jaw_drop: Swing { middle: 18.0, reach: 7.0, per_second: 3.0 },
    left: CHEERING,
    right: CHEERING,
    symptom: Some(Symptom::Sparkles),
};

static WORRIED: RivalPose = RivalPose {
    light: MIST,
    tint: WHITE,
    pallor: 0.0,
    slump: Swing { middle: 7.0, reach: 1.0, per_second: 1.2 },
    head_tilt: Swing { middle: -0.02, reach: 0.012, per_second: 6.0 },
    hat_lift: held(-2.0),
    hat_tilt: Swing { middle: 0.07, reach: 0.015, per_second: 6.0 },
    eye: Sprite::RivalEyeWide,
    gaze: Some(vec2(-3.0, 1.0)),
    brow_lift: Swing { middle: 9.0, reach: 1.0, per_second: 3.0 },
    frown: -0.36,
    cocked_brow: 0.0,
    mouth: Sprite::RivalMouthSnarl,
    jaw_drop: Swing { middle: 5.0, reach: 4.0, per_second: 8.0 },
    left: PLEADING,
    right: PLEADING,
    symptom: Some(Symptom::Sweat),
};

static FURIOUS: RivalPose = RivalPose {
    light: RED,
    tint: WHITE,
    pallor: 0.0,
    slump: Swing { middle: 1.0, reach: 1.5, per_second: 5.0 },
    head_tilt: Swing { middle: -0.06, reach: 0.02, per_second: 7.0 },
    hat_lift: Swing { middle: 3.0, reach: 3.0, per_second: 6.0 },
    hat_tilt: Swing { middle: 0.1, reach: 0.03, per_second: 4.0 },
    eye: Sprite::RivalEyeAngry,
    gaze: Some(vec2(0.0, 6.0)),
    brow_lift: Swing { middle: -1.0, reach: 1.5, per_second: 5.0 },
    frown: 0.36,
    cocked_brow: 0.0,
    mouth: Sprite::RivalMouthSnarl,
    jaw_drop: Swing { middle: 23.0, reach: 3.0, per_second: 2.5 },
    left: SHAKING_LOW,
    right: SHAKING_HIGH,
    symptom: Some(Symptom::Boiling),
};

static FROZEN: RivalPose = RivalPose {
    light: CYAN,
    tint: FROSTED,
    pallor: 0.17,
    slump: held(3.0),
    head_tilt: held(0.0),
    hat_lift: held(0.0),
    hat_tilt: held(-0.03),
    eye: Sprite::RivalEyeWide,
    gaze: Some(vec2(0.0, 0.0)),
    brow_lift: held(9.0),
    frown: -0.12,
    cocked_brow: 0.0,
    mouth: Sprite::RivalMouthSnarl,
    jaw_drop: held(3.0),
    left: STIFF,
    right: STIFF,
    symptom: Some(Symptom::Icicles),
};

static BEATEN: RivalPose = RivalPose {
    light: MIST,
    tint: SOOTY,
    pallor: 0.0,
    slump: Swing { middle: 11.0, reach: 1.5, per_second: 0.3 },
    head_tilt: Swing { middle: 0.16, reach: 0.015, per_second: 0.3 },
    hat_lift: held(2.0),
    hat_tilt: held(-0.33),
    eye: Sprite::RivalEyeCrossed,
    gaze: None,
    brow_lift: held(3.0),
    frown: -0.3,
    cocked_brow: 4.0,
    mouth: Sprite::RivalMouthSnarl,
    jaw_drop: Swing { middle: 9.0, reach: 2.0, per_second: 0.3 },
    left: SURRENDERING,
    right: RESTING_FIST,
    symptom: Some(Symptom::Smoke),
};
