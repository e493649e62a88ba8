#include "Sound/OpenAL/Source.h"

#define AL_ALEXT_PROTOTYPES
#include <al.h>
#include <alext.h>
#include <efx.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

namespace talus::al {

Buffer::Buffer(const SoundSample& sample) : channels_(sample.channels), rate_(sample.rate) {
    alGenBuffers(1, &name_);
    alBufferData(name_, channels_ == 1 ? AL_FORMAT_MONO16 : AL_FORMAT_STEREO16, sample.values.data(),
                 static_cast<ALsizei>(2 * sample.values.size()), static_cast<ALsizei>(std::lround(rate_)));
}

Buffer::~Buffer() {
    alDeleteBuffers(1, &name_);
}

Source::Source() {
    alGenSources(1, &name_);
    alGenFilters(1, &filter_);
    alFilteri(filter_, AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alSourcei(name_, AL_DIRECT_CHANNELS_SOFT, AL_TRUE);
}

Source::~Source() {
    alDeleteSources(1, &name_);
    alDeleteFilters(1, &filter_);
}

bool Source::queue(const std::shared_ptr<const Buffer>& buffer) {
    if (trim_queue() > 0 && !buffer->can_follow(*queue_.back())) return false;
    if (queue_.empty()) clear();
    const ALuint name = buffer->name();
    alSourceQueueBuffers(name_, 1, &name);
    queue_.push_back(buffer);
    return true;
}

int Source::trim_queue() {
    ALint played = 0;
    alGetSourcei(name_, AL_BUFFERS_PROCESSED, &played);
    for (; played > 0 && !queue_.empty(); --played) {
        ALuint name = 0;
        alSourceUnqueueBuffers(name_, 1, &name);
        queue_.pop_front();
    }
    return count_of(queue_);
}

void Source::clear() {
    // Rewound rather than stopped, since a stopped source counts whatever it is given as played.
    alSourceRewind(name_);
    alSourcei(name_, AL_BUFFER, 0);
    queue_.clear();
}

void Source::set_style(double pitch, bool loops) const {
    alSourcef(name_, AL_PITCH, static_cast<float>(pitch));
    alSourcei(name_, AL_LOOPING, loops ? AL_TRUE : AL_FALSE);
}

void Source::set_gain(double gain) const {
    alSourcef(name_, AL_GAIN, static_cast<float>(gain));
}

void Source::set_spatial(const Spatialization& spatial, double volume) const {
    // The listener stays at the origin, facing -z. A source whose radius encloses it is heard from all sides.
    const glm::vec3 bearing = spatial.bearing;
    const double length = glm::length(spatial.bearing);
    alSource3f(name_, AL_POSITION, bearing.x, bearing.z, -bearing.y);
    alSourcef(name_, AL_SOURCE_RADIUS, length > 0 ? static_cast<float>(std::max(1 - length, 0.0)) : 0);
    alSourcei(name_, AL_SOURCE_SPATIALIZE_SOFT, length > 0 ? AL_TRUE : AL_AUTO_SOFT);
    alSourcei(name_, AL_DIRECT_CHANNELS_SOFT, length > 0 ? AL_FALSE : AL_TRUE);
    alFilterf(filter_, AL_LOWPASS_GAINHF, static_cast<float>(spatial.treble));
    alSourcei(name_, AL_DIRECT_FILTER, static_cast<ALint>(filter_));
    set_gain(spatial.gain * volume);
}

void Source::play() {
    ALint state = 0;
    alGetSourcei(name_, AL_SOURCE_STATE, &state);
    if (state != AL_PLAYING && trim_queue() > 0) alSourcePlay(name_);
}

void Source::pause() const {
    alSourcePause(name_);
}

}  // namespace talus::al
