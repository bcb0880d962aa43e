#!/usr/bin/env bash
# Runs a command beside a private two-node Slurm on loopback, and stops that afterwards:
#
#   tests/cluster.sh ./run exec pytest tests/workflow/test_slurm.py
#
# Needs root, and Debian's slurmctld, slurmd, slurm-client and munge. The cluster has its own
# folder, ports and key, so a Slurm that the machine has already is neither read nor changed.
set -euo pipefail

home=$(mktemp -d)
chmod 755 "$home"
daemons=()
stop() {
    "$home/bin/scancel" --user root 2>/dev/null || true
    kill "${daemons[@]}" 2>/dev/null || true
    wait
    rm -rf "$home"
}
trap stop EXIT

free_port() {
    python3 -c 'import socket; print(socket.create_server(("127.0.0.1", 0)).getsockname()[1])'
}
host=$(hostname -s)
mkdir "$home"/{bin,state,spool-one,spool-two}
cat >"$home/slurm.conf" <<CONF
ClusterName=wordpaths-test
SlurmctldHost=$host(127.0.0.1)
SlurmctldPort=$(free_port)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
AuthInfo=socket=$home/munge.socket
StateSaveLocation=$home/state
SlurmdSpoolDir=$home/spool-%n
SlurmctldPidFile=$home/slurmctld.pid
SlurmdPidFile=$home/slurmd-%n.pid
PlugStackConfig=$home/plugstack.conf
JobCompType=jobcomp/filetxt
JobCompLoc=$home/finished-jobs
ProctrackType=proctrack/linuxproc
TaskPlugin=task/none
MpiDefault=none
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU_Memory
SlurmdParameters=config_overrides
MinJobAge=600
NodeName=one NodeHostname=$host NodeAddr=127.0.0.1 Port=$(free_port) CPUs=2 RealMemory=8000
NodeName=two NodeHostname=$host NodeAddr=127.0.0.1 Port=$(free_port) CPUs=2 RealMemory=8000
PartitionName=main Nodes=ALL Default=YES
PartitionName=books Nodes=ALL
PartitionName=all Nodes=ALL
CONF

# Snakemake's executor drops SLURM_CONF, so each client gets a wrapper that sets it again.
for client in sacct sacctmgr sbatch scancel scontrol sinfo squeue srun sshare; do
    printf '#!/bin/sh\nSLURM_CONF=%q exec %q "$@"\n' "$home/slurm.conf" "$(command -v $client)" \
        >"$home/bin/$client"
    chmod +x "$home/bin/$client"
done

(umask 077 && head -c 128 /dev/urandom >"$home/munge.key")
munged --foreground --socket "$home/munge.socket" --key-file "$home/munge.key" \
    --pid-file "$home/munged.pid" --seed-file "$home/munge.seed" >"$home/daemons.log" 2>&1 &
daemons+=($!)
for daemon in slurmctld "slurmd -N one" "slurmd -N two"; do
    $daemon -D -f "$home/slurm.conf" >>"$home/daemons.log" 2>&1 &
    daemons+=($!)
done

for _ in {1..30}; do
    if [[ $("$home/bin/sinfo" --noheader --partition main --format %t 2>/dev/null) == idle ]]; then
        PATH="$home/bin:$PATH" WORDPATHS_TEST_SLURM=$home "$@"
        exit
    fi
    sleep 1
done
cat "$home/daemons.log" >&2
exit 1
