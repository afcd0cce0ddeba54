// The effects that the game can ask for. Each has a recipe of its name.
#pragma once

#include <array>

namespace ravelin::audio {

enum class Effect {
    Bullet,
    Flak,
    Shell,
    Slug,
    Glob,
    Missile,
    Rail,
    Lightning,
    Frost,
    Freeze,
    Fumes,
    Spikes,
    Flames,
    Hit,
    Airburst,
    Blast,
    Impact,
    Splash,
    Jump,
    Blow,
    Batter,
    Death,
    FlyerDeath,
    BossDeath,
    ToySqueak,
    ToyPop,
    ToyHooter,
    Mend,
    Climb,
    Boss,
    Recruit,
    Build,
    Upgrade,
    Sell,
    Income,
    Heal,
    Bonus,
    Plane,
    Drop,
    Bomb,
    Water,
    Lava,
    Rock,
    WaveStart,
    WaveEnd,
    Leak,
    Alarm,
    Won,
    Lost,
    Button,
    Refusal,
    Hint,
    Star,
    Secret,
};

constexpr auto namesOf(Effect /*tag*/) {
    return std::array{
        "bullet",    "flak",        "shell",      "slug",       "glob",    "missile",    "rail",
        "lightning", "frost",       "freeze",     "fumes",      "spikes",  "flames",     "hit",
        "airburst",  "blast",       "impact",     "splash",     "jump",    "blow",       "batter",
        "death",     "flyer-death", "boss-death", "toy-squeak", "toy-pop", "toy-hooter", "mend",
        "climb",     "boss",        "recruit",    "build",      "upgrade", "sell",       "income",
        "heal",      "bonus",       "plane",      "drop",       "bomb",    "water",      "lava",
        "rock",      "wave-start",  "wave-end",   "leak",       "alarm",   "won",        "lost",
        "button",    "refusal",     "hint",       "star",       "secret"};
}

constexpr std::size_t effectCount = namesOf(Effect{}).size();

/// A request to play an effect.
struct Call {
    Effect effect = Effect::Button;
    /// From -1 on the left to 1 on the right.
    float pan = 0;
    float gain = 1;
    float pitch = 1;
};

} // namespace ravelin::audio
