#pragma once

#include <vector>

#include "Core/Units.h"

namespace talus {

/// Sorted linked lists of numbered items, each item in one bucket or none. Moving an item never allocates.
class BucketLists {
public:
    BucketLists() = default;
    BucketLists(Index buckets, Index items) : first_(buckets, none), links_(items) {}

    /// Iterate from `first_in(bucket)` through `after(item)` until `none`.
    Index first_in(Index bucket) const { return first_[bucket]; }
    Index after(Index item) const { return links_[item].next; }

    void put(Index item, Index bucket) {
        Link& link = links_[item];
        if (link.bucket == bucket) return;
        if (link.bucket != none) link_to(item, link.bucket) = link.next;
        link.bucket = bucket;
        if (bucket == none) return;
        Index& previous = link_to(item, bucket);
        link.next = previous;
        previous = item;
    }

private:
    struct Link {
        Index bucket = none;
        Index next = none;
    };

    /// The link that points to the item, or would if the item were in the bucket.
    Index& link_to(Index item, Index bucket) {
        Index* previous = &first_[bucket];
        while (*previous != none && *previous < item) previous = &links_[*previous].next;
        return *previous;
    }

    std::vector<Index> first_;
    std::vector<Link> links_;
};

}  // namespace talus
