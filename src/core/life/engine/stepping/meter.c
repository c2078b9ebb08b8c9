#include "core/life/engine/stepping/meter.h"

#include "core/life/store/node_table.h"

enum { WORK_BETWEEN_POLLS = 200000, SLOT_WORK = 8 };

bool meter_poll(WorkMeter *meter) {
    host_progress(meter->host, meter->fraction);
    if (host_should_stop(meter->host)) {
        return false;
    }
    meter->next_poll = meter->work + WORK_BETWEEN_POLLS;
    return true;
}

bool meter_finish_gc(WorkMeter *meter, NodeStore *store) {
    while (store->gc_phase != GC_IDLE) {
        if (!meter_spend(meter, (double)node_store_gc_step(store) * SLOT_WORK)) {
            return false;
        }
    }
    return true;
}

bool meter_make_room(WorkMeter *meter, NodeStore *store) {
    node_store_collect_or_grow(store);
    return meter_finish_gc(meter, store);
}
