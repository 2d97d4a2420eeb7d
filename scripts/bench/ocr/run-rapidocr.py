"""Recognises pictures with RapidOCR, and prints the seconds and their texts as JSON."""

import json
import multiprocessing
import sys
import time

import cv2
from rapidocr import RapidOCR

# One thread for each process, memory that is kept between lines, and no padding of lines to a batch.
OPTIONS = {
    "Global.log_level": "error",
    "EngineConfig.onnxruntime.intra_op_num_threads": 1,
    "EngineConfig.onnxruntime.enable_cpu_mem_arena": True,
    "Rec.rec_batch_num": 1,
}


def start(side, picture, ready):
    global engine
    cv2.setNumThreads(1)
    engine = RapidOCR(params={**OPTIONS, "Global.max_side_len": side})
    # The models are loaded by their first use.
    engine(cv2.imread(picture)[200:400, 200:900])
    ready.wait()


def recognize(picture):
    return "\n".join(engine(picture).txts or [])


if __name__ == "__main__":
    processes, side, pictures = int(sys.argv[1]), int(sys.argv[2]), sys.argv[3:]
    ready = multiprocessing.Barrier(processes + 1)
    with multiprocessing.Pool(processes, start, (side, pictures[0], ready)) as pool:
        ready.wait(timeout=300)
        began = time.perf_counter()
        texts = pool.map(recognize, pictures, chunksize=1)
        print(json.dumps({"seconds": time.perf_counter() - began, "texts": texts}))
