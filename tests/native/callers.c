/* Calls the library from many threads.
 *
 *     callers THREADS CALLS < requests
 *
 * It prints the reply to each line of its input. Then each thread makes CALLS calls, going round
 * the same requests, and the program fails if a reply differs from the one printed. The last line
 * has the most memory used, in KB, after a tenth of the calls and after all of them, and the
 * processor time of one call in nanoseconds.
 */
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <time.h>

#include <naipes.h>

/* As small as any platform's default: musl's. */
enum { STACK_BYTES = 128 * 1024, MOST_REQUESTS = 10000, MOST_THREADS = 64 };

static char *requests[MOST_REQUESTS], *replies[MOST_REQUESTS];
static long count, calls_each;

static void *call(void *first) {
    for (long made = 0; made < calls_each; made++) {
        long place = ((long)first + made) % count;
        char *reply = naipes_handle(requests[place]);
        if (strcmp(reply, replies[place]) != 0) {
            fprintf(stderr, "%s\nwas answered by\n%s\n", requests[place], reply);
            exit(1);
        }
        naipes_free(reply);
    }
    return NULL;
}

/* Gives the most memory used so far. */
static long run(long thread_count, long calls) {
    pthread_t threads[MOST_THREADS];
    pthread_attr_t small;
    struct rusage usage;
    calls_each = calls;
    pthread_attr_init(&small);
    pthread_attr_setstacksize(&small, STACK_BYTES);
    for (long i = 0; i < thread_count; i++)
        if (pthread_create(&threads[i], &small, call, (void *)(i * 7)) != 0) exit(1);
    for (long i = 0; i < thread_count; i++) pthread_join(threads[i], NULL);
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

int main(int argc, char **argv) {
    if (argc != 3) return 2;
    long thread_count = atol(argv[1]), calls = atol(argv[2]);
    char *line = NULL;
    for (size_t size = 0; count < MOST_REQUESTS && getline(&line, &size, stdin) > 0; count++) {
        requests[count] = strndup(line, strcspn(line, "\n"));
        puts(replies[count] = naipes_handle(requests[count]));
    }
    free(line);
    clock_t start = clock();
    long early = run(thread_count, calls / 10), late = run(thread_count, calls - calls / 10);
    double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
    printf("%ld %ld %.0f\n", early, late, 1e9 * seconds / (double)(thread_count * calls));
    while (count--) {
        free(requests[count]);
        naipes_free(replies[count]);
    }
    return 0;
}
