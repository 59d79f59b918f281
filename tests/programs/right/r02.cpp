#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>
struct In{const char*p,*e;char b[4096];
 In(){struct stat s;void*q=MAP_FAILED;
  if(!fstat(0,&s)&&S_ISREG(s.st_mode)&&s.st_size)q=mmap(0,s.st_size,PROT_READ,MAP_PRIVATE,0,0);
  if(q!=MAP_FAILED)p=(char*)q,e=p+s.st_size;
  else{long k,l=0;while((k=read(0,b+l,sizeof b-l))>0)l+=k;p=b;e=b+l;}}
 operator int(){int v=0;while(p<e&&*p<48)++p;while(p<e&&*p>47)v=v*10+(*p++&15);return v;}}in;
int n=in,m=in,x=in,y=in;unsigned long f[22]={0,1};unsigned mask[32];
int main(){const unsigned s[]={10,17,4,17,10};
 for(int k=0;k<5;k++)mask[x+k]=s[k]<<y>>2;
 for(int i=0;i<=n;i++)for(int j=0;j<=m;j++)f[j+1]=(f[j+1]+f[j])&((mask[i+2]>>j&1)-1ul);
 char o[24],*q=o+24;*--q=10;auto v=f[m+1];do*--q=48|v%10;while(v/=10);
 return write(1,q,o+24-q)<0;}
