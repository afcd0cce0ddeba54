#include "views/audio/Foley.h"

#include <algorithm>

namespace ravelin::audio {
namespace {

constexpr int mostDin = 10;
/// So many sounds of battle at once halve the power of the next, and double its gap.
constexpr float crowdedDin = 4;
constexpr float wearSeconds = 2;
/// So much wear halves an effect's power and doubles its gap.
constexpr float heavyWear = 14;

} // namespace

int Foley::dinCount() const {
    return static_cast<int>(std::ranges::count_if(
        m_sounding, [](const Sounding& each) { return each.performance.piece().isDin; }));
}

void Foley::play(const Piece& piece, const Call& call) {
    Habit& habit = m_habits[&piece];
    const int din = piece.isDin ? dinCount() : 0;
    const float wear =
        habit.wear * std::exp(static_cast<float>(habit.playedAt - m_second) / wearSeconds);
    // What is rarely heard gets through where one more bullet does not.
    if (m_second < habit.readyAt || din >= (wear < 1 ? mostDin + mostDin / 2 : mostDin)) {
        return;
    }
    const float tiredness = 1 + wear / heavyWear;
    const float crowding = 1 + static_cast<float>(din) / crowdedDin;
    // An uneven gap keeps a stream of one effect from becoming a buzz.
    const float gap = piece.gap * (1 + (tiredness * crowding - 1) * (1 + wobble(m_random)));
    habit = {.playedAt = m_second, .readyAt = m_second + gap, .wear = wear + 1};

    const float gain = call.gain / std::sqrt(tiredness * crowding);
    const float pitch = call.pitch * (1 + piece.variety / 2 * wobble(m_random));
    m_sounding.push_back(
        {Performance::once(piece, pitch, Random(m_random.next())), balanceAt(call.pan) * gain});
}

void Foley::stop() {
    m_sounding.clear();
    m_habits.clear();
}

float Foley::duck() const {
    float least = 1;
    for (const Sounding& each : m_sounding) {
        const Piece& piece = each.performance.piece();
        if (each.performance.second() < piece.seconds) {
            least = std::min(least, piece.duck);
        }
    }
    return least;
}

void Foley::addTo(Bus& bus, float gain) {
    for (Sounding& each : m_sounding) {
        bus.add(each.performance, each.balance * m_gain, each.balance * gain);
    }
    std::erase_if(m_sounding, [](const Sounding& each) { return each.performance.isOver(); });
    m_gain = gain;
    m_second += blockSeconds;
}

} // namespace ravelin::audio
